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

# `zig cc` takes as long to start its clang as that takes over a file. So it is asked once for the
# flags that make up a target, and `zig clang` does the rest.
.PHONY: portable
portable: | $(PORTABLE)/include
	@for target in $(PORTABLE_TARGETS); do \
	    flags=$$(ZIG_VERBOSE_CC=1 $(ZIG) cc -target $$target -E -x c /dev/null 2>&1 | \
	        grep -oE ' -(target |isystem |D)[^ ]+') || \
	        { echo "$(ZIG) is missing, or cannot compile for $$target"; exit 1; }; \
	    printf '%s\n' $(CORE_SOURCES) $(FRONT_SOURCES) $(MAIN_SOURCES) | xargs -n 1 -P $(CORES) \
	        $(ZIG) clang -nostdinc $$flags -isystem $(PORTABLE)/include $(STANDARD) $(WARNINGS) \
	        $(CLANG_WARNINGS) -Werror -c -o /dev/null || exit 1; \
	    echo "ok    compiles for $$target"; \
	done
