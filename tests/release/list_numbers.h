/* Every enum whose numbers are stored: the word by which the lists know each value, and its name in
 * C. A rename in C changes this file, and never a word.
 *
 *     NUMBERS("enum", how many there are, {"word", VALUE}...)
 *
 * With a count of 0, nothing notices a value that is missing here. Events and commands have words
 * of their own, which stored.c reads. */
/* clang-format off */
NUMBERS("callout", CALLOUT_COUNT, {"ping", CALLOUT_PING}, {"ready", CALLOUT_READY},
    {"wait", CALLOUT_WAIT}, {"contact", CALLOUT_CONTACT}, {"clear", CALLOUT_CLEAR},
    {"on_me", CALLOUT_ON_ME}, {"help", CALLOUT_HELP})
NUMBERS("control", CONTROL_COUNT, {"player", CONTROL_PLAYER}, {"bot", CONTROL_BOT},
    {"plan", CONTROL_PLAN})
NUMBERS("crew_alert", CREW_ALERT_COUNT, {"calm", CREW_CALM}, {"uneasy", CREW_UNEASY},
    {"alarmed", CREW_ALARMED}, {"siege", CREW_SIEGE})
NUMBERS("difficulty", DIFFICULTY_COUNT, {"recruit", DIFFICULTY_RECRUIT},
    {"veteran", DIFFICULTY_VETERAN}, {"elite", DIFFICULTY_ELITE})
NUMBERS("direction", DIR_COUNT, {"north", DIR_NORTH}, {"northeast", DIR_NORTHEAST},
    {"east", DIR_EAST}, {"southeast", DIR_SOUTHEAST}, {"south", DIR_SOUTH},
    {"southwest", DIR_SOUTHWEST}, {"west", DIR_WEST}, {"northwest", DIR_NORTHWEST})
NUMBERS("entry", 0, {"blueprint", ENTRY_BLUEPRINT}, {"view", ENTRY_VIEW}, {"notice", ENTRY_NOTICE},
    {"debrief", ENTRY_DEBRIEF}, {"source", ENTRY_SOURCE}, {"override", ENTRY_OVERRIDE},
    {"setup", ENTRY_SETUP}, {"input", ENTRY_INPUT})
NUMBERS("fate", FATE_COUNT, {"unhurt", FATE_UNHURT}, {"hurt", FATE_HURT}, {"downed", FATE_DOWNED},
    {"killed", FATE_KILLED})
NUMBERS("intelligence", INTELLIGENCE_COUNT, {"none", INTELLIGENCE_NONE},
    {"doors", INTELLIGENCE_DOORS}, {"bystanders", INTELLIGENCE_BYSTANDERS},
    {"suspects", INTELLIGENCE_SUSPECTS})
NUMBERS("farewell", FAREWELL_COUNT, {"none", FAREWELL_NONE}, {"no_answer", FAREWELL_NO_ANSWER},
    {"lost", FAREWELL_LOST}, {"version", FAREWELL_VERSION}, {"full", FAREWELL_FULL},
    {"needs_password", FAREWELL_NEEDS_PASSWORD}, {"wrong_password", FAREWELL_WRONG_PASSWORD},
    {"too_many_tries", FAREWELL_TOO_MANY_TRIES},
    {"too_many_connections", FAREWELL_TOO_MANY_CONNECTIONS}, {"kicked", FAREWELL_KICKED},
    {"host_left", FAREWELL_HOST_LEFT}, {"shut_down", FAREWELL_SHUT_DOWN},
    {"replaced", FAREWELL_REPLACED}, {"nonsense", FAREWELL_NONSENSE}, {"no_map", FAREWELL_NO_MAP},
    {"left", FAREWELL_LEFT}, {"needs_name", FAREWELL_NEEDS_NAME}, {"removed", FAREWELL_REMOVED},
    {"banned", FAREWELL_BANNED}, {"no_admin", FAREWELL_NO_ADMIN}, {"no_memory", FAREWELL_NO_MEMORY})
NUMBERS("fixture", FIXTURE_KIND_COUNT, {"note", FIXTURE_NOTE}, {"dispatch", FIXTURE_DISPATCH},
    {"lockers", FIXTURE_LOCKERS}, {"record", FIXTURE_RECORD}, {"evidence", FIXTURE_EVIDENCE},
    {"reset", FIXTURE_RESET}, {"drill", FIXTURE_DRILL}, {"surveillance", FIXTURE_SURVEILLANCE},
    {"hats", FIXTURE_HATS}, {"coffee", FIXTURE_COFFEE})
NUMBERS("force", FORCE_COUNT, {"none", FORCE_NONE}, {"lesser", FORCE_LESSER},
    {"lethal", FORCE_LETHAL})
NUMBERS("goal_state", GOAL_STATE_COUNT, {"open", GOAL_OPEN}, {"done", GOAL_DONE},
    {"failed", GOAL_FAILED})
NUMBERS("direction", DIRECTION_KIND_COUNT, {"none", DIRECTION_NONE}, {"place", DIRECTION_PLACE},
    {"add", DIRECTION_ADD}, {"lock", DIRECTION_LOCK}, {"trap", DIRECTION_TRAP},
    {"send", DIRECTION_SEND}, {"release", DIRECTION_RELEASE}, {"escape", DIRECTION_ESCAPE})
NUMBERS("director", DIRECTOR_COUNT, {"instructor", DIRECTOR_INSTRUCTOR}, {"crew", DIRECTOR_CREW})
NUMBERS("input", FROM_COUNT, {"directing", FROM_DIRECTING},
    {"command", FROM_COMMAND}, {"joining", FROM_JOINING},
    {"leaving", FROM_LEAVING}, {"control", FROM_CONTROL}, {"reseeding", FROM_RESEEDING},
    {"abandoning", FROM_ABANDONING}, {"handing_to_bots", FROM_HANDING_TO_BOTS})
NUMBERS("intent", INTENT_COUNT, {"none", INTENT_NONE}, {"hostage", INTENT_HOSTAGE},
    {"object", INTENT_OBJECT})
NUMBERS("item_kind", ITEM_KIND_COUNT, {"gun", ITEM_GUN}, {"flashbang", ITEM_FLASHBANG},
    {"frag", ITEM_FRAG}, {"stinger", ITEM_STINGER}, {"gas", ITEM_GAS}, {"smoke", ITEM_SMOKE},
    {"charge", ITEM_CHARGE}, {"ram", ITEM_RAM}, {"breacher", ITEM_BREACHER},
    {"lockpick", ITEM_LOCKPICK}, {"mirror", ITEM_MIRROR}, {"wedge", ITEM_WEDGE},
    {"shield", ITEM_SHIELD}, {"cuffs", ITEM_CUFFS}, {"night_vision", ITEM_NIGHT_VISION})
NUMBERS("light", LIGHT_COUNT, {"lit", LIGHT_LIT}, {"dim", LIGHT_DIM}, {"dark", LIGHT_DARK})
NUMBERS("mode", MODE_COUNT, {"mission", MODE_MISSION}, {"rescue", MODE_RESCUE})
NUMBERS("noise", NOISE_KIND_COUNT, {"step", NOISE_STEP}, {"door", NOISE_DOOR}, {"talk", NOISE_TALK},
    {"shout", NOISE_SHOUT}, {"reload", NOISE_RELOAD}, {"shot", NOISE_SHOT},
    {"impact", NOISE_IMPACT}, {"charge", NOISE_CHARGE}, {"bounce", NOISE_BOUNCE},
    {"blast", NOISE_BLAST}, {"body", NOISE_BODY}, {"alarm", NOISE_ALARM},
    {"knock", NOISE_KNOCK})
NUMBERS("trap_kind", TRAP_KIND_COUNT, {"explosive", TRAP_EXPLOSIVE}, {"bottles", TRAP_BOTTLES})
NUMBERS("object_kind", OBJECT_KIND_COUNT, {"bomb", OBJECT_BOMB}, {"evidence", OBJECT_EVIDENCE},
    {"alarm", OBJECT_ALARM}, {"switch", OBJECT_SWITCH}, {"key", OBJECT_KEY})
NUMBERS("object_state", OBJECT_STATE_COUNT, {"live", OBJECT_LIVE}, {"used", OBJECT_USED},
    {"secured", OBJECT_SECURED})
NUMBERS("order", ORDER_COUNT, {"fall_in", ORDER_FALL_IN}, {"hold", ORDER_HOLD},
    {"move", ORDER_MOVE}, {"cover", ORDER_COVER}, {"stack", ORDER_STACK}, {"mirror", ORDER_MIRROR},
    {"open", ORDER_OPEN}, {"breach", ORDER_BREACH}, {"bang", ORDER_BANG}, {"wedge", ORDER_WEDGE},
    {"cuff", ORDER_CUFF}, {"escort", ORDER_ESCORT}, {"collect", ORDER_COLLECT},
    {"take", ORDER_TAKE}, {"weapons_free", ORDER_WEAPONS_FREE}, {"less_lethal", ORDER_LESS_LETHAL},
    {"hold_fire", ORDER_HOLD_FIRE}, {"quiet", ORDER_QUIET}, {"loud", ORDER_LOUD})
NUMBERS("engagement", ENGAGEMENT_COUNT, {"freely", ENGAGE_FREELY},
    {"less_lethal", ENGAGE_LESS_LETHAL}, {"never", ENGAGE_NEVER})
NUMBERS("pace", PACE_COUNT, {"walk", PACE_WALK}, {"sneak", PACE_SNEAK}, {"run", PACE_RUN})
NUMBERS("result", RESULT_COUNT, {"none", RESULT_NONE}, {"win", RESULT_WIN}, {"loss", RESULT_LOSS},
    {"timeout", RESULT_TIMEOUT}, {"plan_ended", RESULT_PLAN_ENDED})
NUMBERS("role", ROLE_COUNT, {"officer", ROLE_OFFICER}, {"suspect", ROLE_SUSPECT},
    {"hostage", ROLE_HOSTAGE}, {"civilian", ROLE_CIVILIAN})
NUMBERS("scope", SCOPE_COUNT, {"team", SCOPE_SIDE}, {"everything", SCOPE_EVERYTHING})
NUMBERS("sight_aid", SIGHT_AID_COUNT, {"none", AID_NONE}, {"torch", AID_TORCH},
    {"night_vision", AID_NIGHT_VISION})
NUMBERS("sky", SKY_COUNT, {"day", SKY_DAY}, {"dusk", SKY_DUSK}, {"night", SKY_NIGHT})
NUMBERS("skill", SKILL_COUNT, {"doors", SKILL_DOORS}, {"arrests", SKILL_ARRESTS},
    {"noise", SKILL_NOISE}, {"mirror", SKILL_MIRROR}, {"flashbang", SKILL_FLASHBANG},
    {"breaching", SKILL_BREACHING}, {"triggers", SKILL_TRIGGERS}, {"runners", SKILL_RUNNERS},
    {"squad", SKILL_SQUAD}, {"go_codes", SKILL_GO_CODES}, {"crew_alert", SKILL_CREW_ALERT},
    {"light", SKILL_LIGHT}, {"call_out", SKILL_CALL_OUT}, {"windows", SKILL_WINDOWS})
NUMBERS("source", SOURCE_KIND_COUNT, {"config", SOURCE_CONFIG}, {"map", SOURCE_MAP},
    {"include", SOURCE_INCLUDE})
NUMBERS("stance", STANCE_COUNT, {"standing", STANCE_STANDING}, {"crouched", STANCE_CROUCHED},
    {"stacked", STANCE_STACKED}, {"cowering", STANCE_COWERING}, {"idle", STANCE_IDLE},
    {"playing_dead", STANCE_PLAYING_DEAD}, {"turned_away", STANCE_TURNED_AWAY})
NUMBERS("status", STATUS_COUNT, {"absent", STATUS_ABSENT}, {"active", STATUS_ACTIVE},
    {"surrendered", STATUS_SURRENDERED}, {"cuffed", STATUS_CUFFED}, {"down", STATUS_DOWN},
    {"dead", STATUS_DEAD}, {"extracted", STATUS_EXTRACTED}, {"escaped", STATUS_ESCAPED})
NUMBERS("step", STEP_KIND_COUNT, {"go", STEP_GO}, {"pace", STEP_PACE}, {"face", STEP_FACE},
    {"wait", STEP_WAIT}, {"open", STEP_OPEN}, {"close", STEP_CLOSE}, {"peek", STEP_PEEK},
    {"pick", STEP_PICK}, {"kick", STEP_KICK}, {"charge", STEP_CHARGE}, {"throw", STEP_THROW},
    {"bang", STEP_BANG}, {"fire", STEP_FIRE}, {"shout", STEP_SHOUT}, {"cuff", STEP_CUFF},
    {"escort", STEP_ESCORT}, {"use", STEP_USE}, {"clear", STEP_CLEAR}, {"signal", STEP_SIGNAL},
    {"await", STEP_AWAIT}, {"stack", STEP_STACK}, {"breach", STEP_BREACH}, {"wedge", STEP_WEDGE},
    {"cover", STEP_COVER}, {"listen", STEP_LISTEN}, {"knock", STEP_KNOCK},
    {"call_out", STEP_CALL_OUT}, {"gas", STEP_GAS}, {"marksman", STEP_MARKSMAN})
NUMBERS("tactic", TACTIC_COUNT, {"none", TACTIC_NONE}, {"dynamic", TACTIC_DYNAMIC},
    {"stealth", TACTIC_STEALTH}, {"rush", TACTIC_RUSH}, {"adaptive", TACTIC_ADAPTIVE})
NUMBERS("team", TEAM_COUNT, {"lead", TEAM_LEAD}, {"red", TEAM_RED}, {"blue", TEAM_BLUE})
NUMBERS("thing", THING_KIND_COUNT, {"grenade", THING_GRENADE}, {"cloud", THING_CLOUD},
    {"charge", THING_CHARGE}, {"weapon", THING_WEAPON}, {"trap", THING_TRAP},
    {"object", THING_OBJECT}, {"sound", THING_SOUND}, {"ping", THING_PING},
    {"target", THING_TARGET}, {"leftover", THING_LEFTOVER})
NUMBERS("tie", TIE_KIND_COUNT, {"hostage", TIE_HOSTAGE}, {"object", TIE_OBJECT},
    {"patrol", TIE_PATROL})
NUMBERS("tile", TILE_COUNT, {"outside", TILE_OUTSIDE}, {"wall", TILE_WALL}, {"floor", TILE_FLOOR},
    {"door", TILE_DOOR}, {"open_door", TILE_OPEN_DOOR}, {"locked_door", TILE_LOCKED_DOOR},
    {"window", TILE_WINDOW}, {"weak_wall", TILE_WEAK_WALL}, {"cover", TILE_COVER},
    {"extraction", TILE_EXTRACTION}, {"stairs", TILE_STAIRS}, {"ajar_door", TILE_AJAR_DOOR},
    {"wedged_door", TILE_WEDGED_DOOR}, {"broken_door", TILE_BROKEN_DOOR},
    {"broken_window", TILE_BROKEN_WINDOW}, {"rubble", TILE_RUBBLE},
    {"barricaded_door", TILE_BARRICADED_DOOR}, {"hard_cover", TILE_HARD_COVER},
    {"screen", TILE_SCREEN}, {"bulk", TILE_BULK})
NUMBERS("tone", TONE_COUNT, {"plain", TONE_PLAIN}, {"good", TONE_GOOD}, {"warning", TONE_WARNING},
    {"bad", TONE_BAD}, {"speech", TONE_SPEECH})
NUMBERS("vision", VISION_DAZZLED + 1, {"naked", VISION_NAKED}, {"night", VISION_NIGHT},
    {"dazzled", VISION_DAZZLED})
NUMBERS("circuit", 0, {"first_room", MAX_LAMPS})
NUMBERS("ambient", 0, {"outdoors", AMBIENT_OUTDOORS})
NUMBERS("person", 0, {"nobody", NOBODY}, {"first_officer", FIRST_OFFICER},
    {"first_other", FIRST_OTHER})
NUMBERS("item", 0, {"none", NO_ITEM})
NUMBERS("index", 0, {"none", NO_INDEX})
NUMBERS("ticks", 0, {"second", SECONDS(1)}, {"never", NEVER}, {"long_ago", LONG_AGO})
NUMBERS("door_move", MOVE_KIND_COUNT, {"own_choice", MOVE_OWN_CHOICE}, {"open", MOVE_OPEN},
    {"bang", MOVE_BANG}, {"kick", MOVE_KICK}, {"charge", MOVE_CHARGE}, {"wall", MOVE_WALL},
    {"window", MOVE_WINDOW}, {"other_door", MOVE_OTHER_DOOR}, {"pincer", MOVE_PINCER},
    {"call_out", MOVE_CALL_OUT}, {"lure", MOVE_LURE}, {"gas", MOVE_GAS},
    {"marksman", MOVE_MARKSMAN}, {"pass_by", MOVE_PASS_BY})
