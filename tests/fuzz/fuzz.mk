# make fuzz: runs each target of targets.c under libFuzzer, ASan and UBSan.
#     make fuzz FUZZ_SECONDS=600 FUZZ_TARGETS='map plan'
FUZZ_SECONDS ?= 10
FUZZ_CC ?= clang
# Tracing comparisons would make a map several times slower to load; the seeds hold the words.
FUZZ_CFLAGS := -O1 -g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all \
               -fno-sanitize-coverage=trace-cmp
FUZZ_PARTS := $(call objects,$(wildcard tests/fuzz/target*.c) tests/fuzz/rig.c tests/fuzz/sessions.c) \
              $(BUILD)/libsupport.a $(ARCHIVES)

.PHONY: fuzz fuzzer
fuzz: fuzzer
	@sh tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_SECONDS) $(FUZZ_TARGETS)

fuzzer:
	@$(MAKE) --no-print-directory $(JOBS) BUILD=$(BUILD)/fuzz CC='$(FUZZ_CC)' \
	    CFLAGS='$(FUZZ_CFLAGS)' HARDENING= LINK_HARDENING= $(BUILD)/fuzz/fuzz-one

$(BUILD)/fuzz-one: $(BUILD)/obj/tests/fuzz/fuzzer.o $(FUZZ_PARTS)
	@echo "  LD  $@"
	@$(LINK) -fsanitize=fuzzer $^ $(call libs,$(TEST_PACKAGES)) $(LDLIBS) -o $@

$(BUILD)/tests/fuzz/test_targets: $(BUILD)/obj/tests/fuzz/test_targets.o $(FUZZ_PARTS)
	@mkdir -p $(@D)
	@$(LINK) $^ $(call libs,$(TEST_PACKAGES)) $(LDLIBS) -o $@
