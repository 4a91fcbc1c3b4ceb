# make        builds build/breach and build/breach-server
# make play   installs missing libraries, builds, and starts the game
# make test   installs missing libraries, builds, and runs the tests
# docs/architecture.md lists the other targets.

VERSION := 2.0.0
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

SERVER_PACKAGES := inih libenet libsodium zlib libutf8proc
GAME_PACKAGES := $(SERVER_PACKAGES) ncursesw jansson
TEST_PACKAGES := $(GAME_PACKAGES) cmocka vterm
LIBRARIES := CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' sh game/package/libraries.sh

# One package at a time, so that a missing test library does not hide the game's flags.
package_flags = $(shell for p in $(2); do $(PKG_CONFIG) --$(1) $$p 2>/dev/null; done)
# iconv is part of the C library, except on macOS.
libs = $(call package_flags,libs,$(1)) -lm -pthread $(if $(filter Darwin,$(shell uname)),-liconv)

# In C an enum's constant is an int. A recent clang's -Wconversion holds it to the rules of C++.
CLANG_WARNINGS := -Wno-enum-float-conversion -Wno-enum-enum-conversion
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
            -Wformat=2 -Wvla $(if $(WERROR),-Werror) \
            $(if $(findstring clang,$(shell $(CC) --version 2>/dev/null)),$(CLANG_WARNINGS))
TEST_WARNINGS := -Wno-conversion -Wno-missing-prototypes
# Fused multiply-add would let two compilers round a utility score differently. _GNU_SOURCE asks
# glibc and musl for what macOS and the BSDs give unasked, and would hide under _XOPEN_SOURCE.
STANDARD := -std=c11 -ffp-contract=off -pthread -I. -D_GNU_SOURCE -DBREACH_VERSION='"$(VERSION)"'
LANGUAGE := $(STANDARD) $(filter-out -D_XOPEN_SOURCE%,$(call package_flags,cflags,$(TEST_PACKAGES)))
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(HARDENING) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LINK_HARDENING) $(LDFLAGS)

sources = $(sort $(shell find $(1) -name '*.c' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

CORE_SOURCES := $(call sources,game/base game/terrain game/content game/sim ai game/match net)
MAIN_SOURCES := game/app/main.c game/app/server_main.c
FRONT_SOURCES := $(filter-out $(MAIN_SOURCES),$(call sources,game/ui game/app))
SUPPORT_SOURCES := $(call sources,tests/support)
TEST_SOURCES := $(sort $(wildcard tests/*/test_*.c))
ARCHIVES := $(BUILD)/libfront.a $(BUILD)/libcore.a
PROGRAMS := $(BUILD)/breach $(BUILD)/breach-server

# `make test ONLY=sim/` runs the tests whose path contains that text.
TESTS := $(patsubst %.c,$(BUILD)/%,$(TEST_SOURCES)) $(sort $(wildcard tests/*/test_*.sh))
CHOSEN_TESTS := $(foreach t,$(TESTS),$(if $(findstring $(or $(ONLY),tests/),$(t)),$(t)))
CORES = $(shell getconf _NPROCESSORS_ONLN)
JOBS = $(if $(findstring -j,$(MAKEFLAGS)),,-j$(CORES))

.PHONY: all play test-libraries test run-tests sanitize lint format clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAMS)

play:
	@$(LIBRARIES) install $(GAME_PACKAGES)
	@$(MAKE) --no-print-directory $(JOBS) all
	@$(BUILD)/breach

test-libraries:
	@$(LIBRARIES) install $(TEST_PACKAGES)

test: test-libraries
	@$(MAKE) --no-print-directory $(JOBS) run-tests

run-tests: all $(CHOSEN_TESTS)
	$(if $(strip $(CHOSEN_TESTS)),,$(error no test has '$(ONLY)' in its path))
	@sh tests/run.sh $(BUILD) $(CHOSEN_TESTS)

sanitize:
	@$(MAKE) --no-print-directory test BUILD=$(BUILD)/sanitize \
	    CFLAGS='-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all'

lint:
	@sh .ci/lint.sh $(LANGUAGE)

format:
	find game ai net tests -name '*.[ch]' -exec clang-format -i {} +

clean:
	rm -rf $(BUILD)

# Rewritten only when the compiler, a flag or the list of files changes, which rebuilds the rest.
remember = mkdir -p $(@D) && printf '%s\n' '$(subst ','\'',$(1))' >$@.new && \
           if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

$(BUILD)/flags: FORCE
	@$(LIBRARIES) check $(GAME_PACKAGES)
	@$(call remember,$(COMPILE) $(LINK))

$(BUILD)/files: FORCE
	@$(call remember,$(CORE_SOURCES) $(FRONT_SOURCES) $(SUPPORT_SOURCES))

$(BUILD)/obj/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	@echo "  CC  $<"
	@$(COMPILE) $(if $(filter tests/%,$<),$(TEST_WARNINGS)) -MMD -MP -c $< -o $@

$(BUILD)/libcore.a: $(call objects,$(CORE_SOURCES))
$(BUILD)/libfront.a: $(call objects,$(FRONT_SOURCES))
$(BUILD)/libsupport.a: $(call objects,$(SUPPORT_SOURCES))
$(BUILD)/%.a: $(BUILD)/files
	@rm -f $@
	@$(AR) qcs $@ $(filter %.o,$^)

$(BUILD)/breach: $(BUILD)/obj/game/app/main.o $(ARCHIVES)
	@echo "  LD  $@"
	@$(LINK) $^ $(call libs,$(GAME_PACKAGES)) $(LDLIBS) -o $@

$(BUILD)/breach-server: $(BUILD)/obj/game/app/server_main.o $(ARCHIVES)
	@echo "  LD  $@"
	@$(LINK) $^ $(call libs,$(SERVER_PACKAGES)) $(LDLIBS) -o $@

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(BUILD)/libsupport.a $(ARCHIVES)
	@mkdir -p $(@D)
	@$(LINK) $^ $(call libs,$(TEST_PACKAGES)) $(LDLIBS) -o $@

include $(wildcard game/package/*.mk tests/*/*.mk)
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
