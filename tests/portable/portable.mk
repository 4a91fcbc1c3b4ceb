# `make portable` compiles the source against the headers of other systems, which `zig cc` carries.
# It neither links nor runs. The libraries' own headers are this machine's.
ZIG ?= zig
PORTABLE_TARGETS ?= aarch64-macos x86_64-freebsd x86_64-netbsd x86_64-linux-musl
PORTABLE := $(BUILD)/portable
LIBRARY_HEADERS := enet ini.h sodium sodium.h zlib.h zconf.h utf8proc.h jansson.h \
                   jansson_config.h curses.h ncurses_dll.h unctrl.h term.h

$(PORTABLE)/include:
	@mkdir -p $@
	@for header in $(LIBRARY_HEADERS); do \
	    ln -s "$$($(PKG_CONFIG) --variable=includedir libenet)/$$header" $@; done

define portable_rules
$(PORTABLE)/$(1)/%.o: %.c FORCE | $(PORTABLE)/include
	@mkdir -p $$(@D)
	@$$(ZIG) cc -target $(1) $$(STANDARD) $$(WARNINGS) $$(CLANG_WARNINGS) -Werror \
	    -O0 -g0 -isystem $(PORTABLE)/include -c $$< -o $$@
portable-$(1): $(patsubst %.c,$(PORTABLE)/$(1)/%.o,$(CORE_SOURCES) $(FRONT_SOURCES) $(MAIN_SOURCES))
	@echo "ok    compiles for $(1)"
endef
$(foreach target,$(PORTABLE_TARGETS),$(eval $(call portable_rules,$(target))))

.PHONY: portable
portable:
	@$(MAKE) --no-print-directory $(JOBS) $(addprefix portable-,$(PORTABLE_TARGETS))
