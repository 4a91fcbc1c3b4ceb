# make bench: measures speed, beside release 1.0.0, and BSD hunt and libtcod where they are installed.
# `make bench PARTS='sim grid'` runs only those; docs/figures.md tells what each measures.
BENCH_SOURCES := $(filter-out tests/bench/tcod.c,$(wildcard tests/bench/*.c))
TCOD_FLAGS = $(shell $(PKG_CONFIG) --cflags --libs libtcod 2>/dev/null)

.PHONY: bench
bench: test-libraries
	@$(MAKE) --no-print-directory $(JOBS) all $(BUILD)/bench
	@$(if $(filter release,$(or $(PARTS),release)),sh tests/bench/build_release.sh $(BUILD) $(JOBS))
	@sh tests/bench/run.sh $(BUILD) $(PARTS)

# tcod.c is compiled every time, since libtcod may have come or gone. rooms.c tells of the wrap.
$(BUILD)/bench: $(call objects,$(BENCH_SOURCES)) $(BUILD)/libsupport.a $(ARCHIVES) FORCE
	@$(COMPILE) $(LINK_HARDENING) $(LDFLAGS) $(if $(TCOD_FLAGS),-DHAVE_LIBTCOD) tests/bench/tcod.c \
	    $(filter-out FORCE,$^) -Wl,--wrap=mission_tick $(TCOD_FLAGS) \
	    $(call libs,$(TEST_PACKAGES)) $(LDLIBS) -o $@
