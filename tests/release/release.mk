# The programs that offered.sh runs.
ifneq ($(filter tests/release/test_list.sh,$(CHOSEN_TESTS)),)
run-tests: $(BUILD)/tests/release/json_fields $(BUILD)/tests/release/stored
endif
