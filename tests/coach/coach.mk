# make coach-figures: how far the coach can be trusted. `PARTS=planted` runs only that part;
# docs/coach.md tells what each measures.
.PHONY: coach-figures
coach-figures: test-libraries
	@$(MAKE) --no-print-directory $(JOBS) all $(BUILD)/tests/coach/figures
	@BREACH_BUILD=$(BUILD) CMOCKA_TEST_ABORT=1 $(BUILD)/tests/coach/figures $(or $(PARTS),planted honesty puzzles)
