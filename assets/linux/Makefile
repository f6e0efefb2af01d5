# Installs Truce with its icon, its desktop entry and the type of its .truce files.

PREFIX ?= /usr/local
Share = $(DESTDIR)$(PREFIX)/share
Program = $(PREFIX)/bin/truce
ID = app.truce.Truce

default:
	@echo 'For yourself: make user-install. For everyone: sudo make install.'
	@echo 'user-uninstall and uninstall take it away again.'

user-install user-uninstall: PREFIX = $(HOME)/.local
user-install: install
user-uninstall: uninstall

install:
	install -Dm755 truce "$(DESTDIR)$(Program)"
	install -Dm644 icon.png "$(Share)/icons/hicolor/256x256/apps/$(ID).png"
	install -Dm644 $(ID).xml "$(Share)/mime/packages/$(ID).xml"
	install -d "$(Share)/applications"
	sed 's|^Exec=truce|Exec="$(Program)"|' $(ID).desktop >"$(Share)/applications/$(ID).desktop"
	$(TellDesktop)

uninstall:
	rm -f "$(DESTDIR)$(Program)" "$(Share)/icons/hicolor/256x256/apps/$(ID).png"
	rm -f "$(Share)/mime/packages/$(ID).xml" "$(Share)/applications/$(ID).desktop"
	$(TellDesktop)

define TellDesktop
-update-mime-database "$(Share)/mime"
-update-desktop-database "$(Share)/applications"
endef
