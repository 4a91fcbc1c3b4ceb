# make determinism: the same seeds give the same events under gcc -O0 and clang -O2.
.PHONY: determinism
determinism:
	@$(MAKE) --no-print-directory $(JOBS) BUILD=$(BUILD)/gcc-O0 CC=gcc CFLAGS=-O0 HARDENING= all
	@$(MAKE) --no-print-directory $(JOBS) BUILD=$(BUILD)/clang-O2 CC=clang CFLAGS=-O2 all
	@sh tests/match/same_events.sh $(BUILD)/gcc-O0/breach $(BUILD)/clang-O2/breach
