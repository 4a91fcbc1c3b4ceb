# make package-check   installs from the package and from the tarball, and tries each

.PHONY: package-check
package-check: deb dist
	@MAKE='$(MAKE)' sh tests/package/installs.sh $(BUILD) $(VERSION)
