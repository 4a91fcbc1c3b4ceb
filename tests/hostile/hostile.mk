# Tests preload these into the game. They take no CFLAGS, and so no sanitizer.
$(BUILD)/tests/hostile/%.so: tests/hostile/%.c $(BUILD)/flags
	@mkdir -p $(@D)
	@$(CC) $(LANGUAGE) -Wall -Wextra -shared -fPIC $< -o $@

$(BUILD)/tests/hostile/test_wall_clock: | $(BUILD)/tests/hostile/shifted_clock.so
run-tests: $(BUILD)/tests/hostile/no_link.so
