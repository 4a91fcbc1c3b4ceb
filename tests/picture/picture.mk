# make picture   plays the real game in a terminal emulator, and redraws docs/screen.svg from it

.PHONY: picture
picture: all $(BUILD)/tests/picture/picture
	@rm -rf $(BUILD)/picture && mkdir -p $(BUILD)/picture
	@HOME=$(abspath $(BUILD))/picture XDG_CONFIG_HOME= XDG_DATA_HOME= BREACH_BUILD=$(BUILD) \
	    $(BUILD)/tests/picture/picture >$(BUILD)/picture/screen.svg
	@cp $(BUILD)/picture/screen.svg docs/screen.svg
