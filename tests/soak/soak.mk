# make soak: many bot missions, and then a server under loss for a long time. Linux only, since it
# reads /proc. SOAK_FIRST=N SOAK_MISSIONS=1 plays mission N again.
SOAK_MISSIONS ?= 10000
SOAK_FIRST ?= 0
SOAK_MINUTES ?= 20
ROUNDS = tests/soak/rounds.c tests/soak/ugly_plans.c

.PHONY: soak soak-missions soak-server
soak: soak-missions soak-server

soak-missions: $(BUILD)/soak/missions
	@$< $(SOAK_FIRST) $(SOAK_MISSIONS)

soak-server: $(BUILD)/soak/visitors $(BUILD)/soak/breach-server
	@$^ $(SOAK_MINUTES)

# LeakSanitizer takes no more than linking, and fails a program that ends with memory lost.
$(BUILD)/soak/missions $(BUILD)/soak/visitors $(BUILD)/soak/breach-server:
	@mkdir -p $(@D)
	@echo "  LD  $@"
	@$(LINK) -fsanitize=leak $^ $(call libs,$(TEST_PACKAGES)) $(LDLIBS) -o $@

$(BUILD)/soak/missions: $(call objects,tests/soak/missions.c $(ROUNDS)) $(BUILD)/libcore.a
$(BUILD)/soak/visitors: $(call objects,tests/soak/visitors.c tests/soak/served.c) \
                        $(BUILD)/libsupport.a $(BUILD)/libcore.a
$(BUILD)/soak/breach-server: $(call objects,game/app/server_main.c) $(ARCHIVES)

$(BUILD)/tests/soak/test_rounds: $(call objects,tests/soak/test_rounds.c $(ROUNDS)) \
                                 $(BUILD)/libsupport.a $(BUILD)/libcore.a
	@mkdir -p $(@D)
	@$(LINK) $^ $(call libs,$(TEST_PACKAGES)) $(LDLIBS) -o $@
