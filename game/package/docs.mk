# make docs   rewrites docs/reference.md, and the tables in docs/archetypes.md, from the code

.PHONY: docs
docs: $(BUILD)/breach
	@$(BUILD)/breach reference >$(BUILD)/reference.md
	@cp $(BUILD)/reference.md docs/reference.md
	@UPDATE=1 sh tests/run.sh $(BUILD) tests/ai/test_commands.sh
