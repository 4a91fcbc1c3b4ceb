# make install, make uninstall   honour PREFIX and DESTDIR
# make dist                      build/breach-VERSION.tar.gz, which builds without git
# make deb                       build/breach_VERSION_ARCH.deb

PREFIX ?= /usr/local
SHARE = $(DESTDIR)$(PREFIX)/share
DATA_FILES = $(shell find config maps -name '*.ini')

# Each is kept only if this compiler takes it. Set HARDENING= to build with none.
accepted = $(shell for flag in $(2); do echo 'int main(void){return 0;}' | \
               $(CC) -Werror $$flag $(1) -x c - -o /dev/null 2>/dev/null && echo $$flag; done)
ifeq ($(origin HARDENING),undefined)
FORTIFY := $(if $(filter -O1 -O2 -O3 -Os,$(CFLAGS)),$(if $(findstring sanitize,$(CFLAGS))$(findstring \
           FORTIFY,$(CFLAGS) $(CPPFLAGS)),,-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2))
HARDENING := $(FORTIFY) $(call accepted,-c,-fPIE -fstack-protector-strong -fstack-clash-protection \
             -fcf-protection)
comma := ,
LINK_HARDENING := $(call accepted,-fPIE,-pie -Wl$(comma)-z$(comma)relro$(comma)-z$(comma)now)
endif

.PHONY: install uninstall dist deb

install: $(PROGRAMS)
	mkdir -p "$(DESTDIR)$(PREFIX)/bin" "$(SHARE)/man/man5" "$(SHARE)/man/man6" "$(SHARE)/doc/breach" \
	    "$(SHARE)/bash-completion/completions" "$(SHARE)/zsh/site-functions" \
	    "$(DESTDIR)$(PREFIX)/lib/systemd/system"
	install -m 755 $(PROGRAMS) "$(DESTDIR)$(PREFIX)/bin"
	@for file in $(DATA_FILES); do \
	    mkdir -p "$(SHARE)/breach/$${file%/*}" && install -m 644 $$file "$(SHARE)/breach/$$file" || exit 1; \
	done
	install -m 644 README.md docs/* "$(SHARE)/doc/breach"
	$(BUILD)/breach manual breach >"$(SHARE)/man/man6/breach.6"
	$(BUILD)/breach manual breach-server >"$(SHARE)/man/man6/breach-server.6"
	$(BUILD)/breach reference --man >"$(SHARE)/man/man5/breach-map.5"
	$(BUILD)/breach manual bash >"$(SHARE)/bash-completion/completions/breach"
	ln -sf breach "$(SHARE)/bash-completion/completions/breach-server"
	$(BUILD)/breach manual zsh >"$(SHARE)/zsh/site-functions/_breach"
	sed 's|@PREFIX@|$(PREFIX)|' game/package/breach-server.service \
	    >"$(DESTDIR)$(PREFIX)/lib/systemd/system/breach-server.service"
	sed 's|@PREFIX@|$(PREFIX)|' game/package/sshd-kiosk.conf >"$(SHARE)/breach/sshd-kiosk.conf"

uninstall:
	rm -rf "$(SHARE)/breach/config" "$(SHARE)/breach/maps" "$(SHARE)/breach/sshd-kiosk.conf" \
	    "$(SHARE)/doc/breach"
	-rmdir "$(SHARE)/breach"
	cd "$(DESTDIR)$(PREFIX)" && rm -f bin/breach bin/breach-server share/man/man5/breach-map.5 \
	    share/man/man6/breach.6 share/man/man6/breach-server.6 share/zsh/site-functions/_breach \
	    share/bash-completion/completions/breach share/bash-completion/completions/breach-server \
	    lib/systemd/system/breach-server.service

dist:
	rm -rf $(BUILD)/breach-$(VERSION) && mkdir -p $(BUILD)/breach-$(VERSION)
	cp -R Makefile README.md .ci .clang-format .clang-tidy game ai net maps config tests docs \
	    $(BUILD)/breach-$(VERSION)
	cd $(BUILD) && tar -czf breach-$(VERSION).tar.gz breach-$(VERSION) && rm -rf breach-$(VERSION)

deb: $(PROGRAMS)
	rm -rf $(BUILD)/deb
	umask 022 && $(MAKE) --no-print-directory install PREFIX=/usr DESTDIR=$(BUILD)/deb/debian/breach
	sh game/package/deb.sh $(BUILD)/deb $(VERSION)
