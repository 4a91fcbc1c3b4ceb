# The programs that offered.sh runs.
tests/release/test_list.sh: | $(BUILD)/tests/release/json_fields $(BUILD)/tests/release/stored
