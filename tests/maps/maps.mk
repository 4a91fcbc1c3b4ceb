# make recipes: how far one way of playing gets in the missions. docs/missions.md has the table.
.PHONY: recipes
recipes:
	@$(LIBRARIES) install $(TEST_PACKAGES)
	@$(MAKE) --no-print-directory $(JOBS) $(BUILD)/tests/maps/recipes
	@$(BUILD)/tests/maps/recipes $(or $(RUNS),25) $(or $(FIRST),70001) $(RECIPES)
