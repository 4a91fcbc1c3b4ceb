# make docs   rewrites docs/reference.md from the key tables and the lists of names

.PHONY: docs
docs: $(BUILD)/breach
	@$(BUILD)/breach reference >$(BUILD)/reference.md
	@cp $(BUILD)/reference.md docs/reference.md
