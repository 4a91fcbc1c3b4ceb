# test_wall_clock preloads this into the game. It takes no CFLAGS, and so no sanitizer.
$(BUILD)/tests/hostile/shifted_clock.so: tests/hostile/shifted_clock.c $(BUILD)/flags
	@mkdir -p $(@D)
	@$(CC) $(LANGUAGE) -Wall -Wextra -shared -fPIC $< -o $@

$(BUILD)/tests/hostile/test_wall_clock: | $(BUILD)/tests/hostile/shifted_clock.so
