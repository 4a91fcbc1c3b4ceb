/* Every struct that is stored by a Shape: the word by which the lists know each field, and its name
 * in C. A rename in C changes this file, and never a word. The order here does not matter.
 *
 *     FIELDS("struct", F("word", Type, member)...)
 *
 * stored.c starts from the structs that a file holds directly. IN("word", Type, member, "struct")
 * leads it on to one that is held in a member, or in a list. */
/* clang-format off */
FIELDS("view_person", F("at", ViewPerson, at), F("facing", ViewPerson, facing),
    F("tell", ViewPerson, tell), F("in_sight", ViewPerson, in_sight),
    F("seen_at", ViewPerson, seen_at), F("aiming_at", ViewPerson, aiming_at),
    F("urgency", ViewPerson, urgency), F("stance", ViewPerson, stance),
    F("health", ViewPerson, health), F("force", ViewPerson, force), F("status", ViewPerson, status),
    F("armed", ViewPerson, armed), F("cuffable", ViewPerson, cuffable),
    F("stunned_until", ViewPerson, stunned_until), F("intent", ViewPerson, intent),
    F("freed", ViewPerson, freed), F("escort", ViewPerson, escort),
    F("holding", ViewPerson, holding), F("held_by", ViewPerson, held_by), F("id", ViewPerson, id),
    F("role", ViewPerson, role), F("title", ViewPerson, title),
    F("armoured", ViewPerson, armoured), F("radio", ViewPerson, radio),
    F("flash_dulled_until", ViewPerson, flash_dulled_until), F("aid", ViewPerson, aid),
    F("light", ViewPerson, light), F("order", ViewPerson, order),
    F("ordered_to", ViewPerson, ordered_to), F("compelled", ViewPerson, compelled),
    F("staff", ViewPerson, staff), F("has_coffee", ViewPerson, has_coffee))
FIELDS("carried", F("item", Carried, item), F("count", Carried, count),
    F("loaded", Carried, loaded), F("spare", Carried, spare))
FIELDS("view_officer", F("stepped_at", ViewTeammate, stepped_at),
    F("step_ready", ViewTeammate, step_ready), F("noise_at", ViewTeammate, noise_at),
    F("commands_done", ViewTeammate, commands_done), F("noise_m", ViewTeammate, noise_m),
    IN("kit", ViewTeammate, kit, "carried"), F("pace", ViewTeammate, pace),
    F("work", ViewTeammate, work), F("work_began", ViewTeammate, work_began),
    F("work_ends", ViewTeammate, work_ends), F("in_hand", ViewTeammate, in_hand),
    F("dazzled_until", ViewTeammate, dazzled_until), F("peeking", ViewTeammate, peeking),
    F("awaited_code", ViewTeammate, awaited_code), F("id", ViewTeammate, id),
    F("team", ViewTeammate, team), F("bot", ViewTeammate, bot),
    F("stack_door", ViewTeammate, stack_door), F("engagement", ViewTeammate, engagement),
    F("loud", ViewTeammate, loud), F("vision", ViewTeammate, vision),
    F("commander", ViewTeammate, commander), F("ready", ViewTeammate, ready))
FIELDS("view_thing", F("at", ViewThing, at), F("until", ViewThing, until),
    F("kind", ViewThing, kind), F("variant", ViewThing, variant), F("item", ViewThing, item),
    F("owner", ViewThing, owner), F("radius_m", ViewThing, radius_m), F("state", ViewThing, state),
    F("far_side", ViewThing, far_side))
FIELDS("tile_change", F("at", TileChange, at), F("tile", TileChange, tile))
FIELDS("view_objective", F("state", ViewObjective, state), F("done", ViewObjective, done),
    F("total", ViewObjective, total), F("hidden", ViewObjective, hidden),
    F("waiting", ViewObjective, waiting), F("title", ViewObjective, title))
FIELDS("view_countdown", F("until", ViewCountdown, until), F("text", ViewCountdown, text))
FIELDS("view_tie", F("from", ViewTie, from), F("to", ViewTie, to), F("kind", ViewTie, kind),
    F("who", ViewTie, who))
FIELDS("view", IN("officers", View, teammates, "view_officer"),
    IN("people", View, people, "view_person"), IN("things", View, things, "view_thing"),
    IN("changes", View, changes, "tile_change"),
    IN("objectives", View, objectives, "view_objective"), IN("ties", View, ties, "view_tie"),
    F("danger_over", View, danger_over), F("result", View, result), F("scope", View, scope),
    F("crew_alert", View, crew_alert), F("listening_in", View, listening_in),
    IN("marksman", View, marksman, "marksman"), IN("orders", View, orders, "view_order"),
    IN("lights", View, lights, "light_state"), IN("gleams", View, gleams, "gleam"),
    IN("countdowns", View, countdowns, "view_countdown"), F("keys", View, keys),
    F("of_crew", View, of_crew), F("crew_score", View, crew_score),
    F("traps_left", View, traps_left), F("held_s", View, held_s), F("getaway_at", View, getaway_at))
FIELDS("light_state", F("power_cut", LightState, power_cut),
    IN("flipped", LightState, flipped, "circuits"), IN("broken", LightState, broken, "circuits"))
FIELDS("circuits", F("word_0", Circuits, bits[0]), F("word_1", Circuits, bits[1]),
    F("word_2", Circuits, bits[2]), F("word_3", Circuits, bits[3]), F("word_4", Circuits, bits[4]),
    F("word_5", Circuits, bits[5]))
FIELDS("gleam", F("at", Gleam, at), F("light", Gleam, light))
FIELDS("view_order", F("team", TeamOrder, team), F("order", TeamOrder, order),
    F("at", TeamOrder, at), F("code", TeamOrder, code), F("queued", TeamOrder, queued))
FIELDS("marksman", F("window", Marksman, window), F("facing", Marksman, facing),
    F("ready_at", Marksman, ready_at), F("code", Marksman, code))
FIELDS("kit_slot", F("item", KitSlot, item), F("count", KitSlot, count))
FIELDS("kit", IN("slots", Kit, slots, "kit_slot"))
FIELDS("item_card", F("name", ItemCard, name), F("title", ItemCard, title),
    F("help", ItemCard, help), F("kind", ItemCard, kind), F("allowed", ItemCard, allowed),
    F("bulk", ItemCard, bulk), F("noise_m", ItemCard, noise_m), F("radius_m", ItemCard, radius_m),
    F("range_m", ItemCard, range_m), F("magazine", ItemCard, magazine),
    F("use_time", ItemCard, use_time), F("settle", ItemCard, settle),
    F("interval", ItemCard, interval), F("lethal", ItemCard, lethal), F("stun", ItemCard, stun),
    F("needs_skin", ItemCard, needs_skin))
FIELDS("loadout_card", F("title", LoadoutCard, title), F("help", LoadoutCard, help),
    IN("kit", LoadoutCard, kit, "kit"))
FIELDS("method_card", F("command", MethodCard, command), F("flag", MethodCard, flag),
    F("title", MethodCard, title), F("needs", MethodCard, needs), F("time", MethodCard, time),
    F("noise_m", MethodCard, noise_m), F("action", MethodCard, action))
FIELDS("objective_card", F("title", ObjectiveCard, title), F("optional", ObjectiveCard, optional))
FIELDS("label", F("title", Label, title), F("at", Label, at))
FIELDS("stair_link", F("a", StairLink, a), F("b", StairLink, b))
FIELDS("fixture_card", F("title", FixtureCard, title), F("kind", FixtureCard, kind),
    F("at", FixtureCard, at))
FIELDS("briefing_line", F("text", BriefingLine, text), F("continues", BriefingLine, continues))
FIELDS("pace_card", F("step", PaceCard, step), F("noise_m", PaceCard, noise_m))
FIELDS("noise_loss", F("door_m", NoiseLoss, door_m), F("wall_m", NoiseLoss, wall_m))
FIELDS("blueprint", F("id", Blueprint, id), F("name", Blueprint, name),
    F("author", Blueprint, author), F("teaches", Blueprint, teaches), F("mode", Blueprint, mode),
    F("difficulty", Blueprint, difficulty), F("time_limit", Blueprint, time_limit),
    F("par", Blueprint, par), F("pass_mark", Blueprint, pass_mark), F("bots", Blueprint, bots),
    F("throw_range_m", Blueprint, throw_range_m),
    F("officer_stun_radius_m", Blueprint, officer_stun_radius_m),
    F("most_bulk", Blueprint, most_bulk), IN("noise_loss", Blueprint, noise_loss, "noise_loss"),
    IN("kit", Blueprint, kit, "kit"), F("width", Blueprint, width), F("height", Blueprint, height),
    IN("briefing", Blueprint, briefing, "briefing_line"),
    IN("objectives", Blueprint, objectives, "objective_card"),
    IN("rooms", Blueprint, rooms, "label"), IN("entrances", Blueprint, entrances, "label"),
    IN("plans", Blueprint, plans, "label"), IN("go_codes", Blueprint, go_codes, "label"),
    IN("stairs", Blueprint, stairs, "stair_link"),
    IN("fixtures", Blueprint, fixtures, "fixture_card"), IN("items", Blueprint, items, "item_card"),
    IN("loadouts", Blueprint, loadouts, "loadout_card"),
    IN("methods", Blueprint, methods, "method_card"), IN("paces", Blueprint, paces, "pace_card"),
    F("charge_kill_radius_m", Blueprint, charge_kill_radius_m),
    F("charge_wound_radius_m", Blueprint, charge_wound_radius_m),
    F("glass_noise_m", Blueprint, glass_noise_m), F("bounce_noise_m", Blueprint, bounce_noise_m),
    IN("flash_shares", Blueprint, flash_shares, "flash_shares"),
    F("limits_grenades", Blueprint, limits_grenades), F("grenades", Blueprint, grenades),
    IN("windows", Blueprint, windows, "way_in"), F("force_cuff", Blueprint, force_cuff),
    F("dressed", Blueprint, dressed), F("sky", Blueprint, sky),
    F("has_shadows", Blueprint, has_shadows), F("surroundings", Blueprint, surroundings),
    IN("off_at_start", Blueprint, off_at_start, "circuits"),
    IN("storeys", Blueprint, storeys, "storey_card"),
    IN("switches", Blueprint, switches, "switch_card"), IN("lamps", Blueprint, lamps, "lamp"),
    IN("surfaces", Blueprint, surfaces, "surface_card"), IN("props", Blueprint, props, "prop"),
    IN("locks", Blueprint, locks, "label"))
FIELDS("storey_card", F("title", StoreyCard, title), F("x", StoreyCard, storey.bounds.x),
    F("y", StoreyCard, storey.bounds.y), F("width", StoreyCard, storey.bounds.width),
    F("height", StoreyCard, storey.bounds.height), F("stack", StoreyCard, storey.stack),
    F("level", StoreyCard, storey.level), F("shift_x", StoreyCard, storey.shift.x),
    F("shift_y", StoreyCard, storey.shift.y))
FIELDS("switch_card", F("title", SwitchCard, title), F("at", SwitchCard, wiring.at),
    F("is_breaker", SwitchCard, wiring.is_breaker),
    IN("controls", SwitchCard, wiring.controls, "circuits"))
FIELDS("lamp", F("at", Lamp, at), F("range_m", Lamp, range_m), F("colour", Lamp, colour))
FIELDS("surface_card", F("title", SurfaceCard, title),
    IN("colours", SurfaceCard, texture.colours, "swatch"), F("texels", SurfaceCard, texture.texels),
    F("width", SurfaceCard, texture.width), F("grain", SurfaceCard, texture.grain),
    F("stretches", SurfaceCard, texture.stretches), F("glyphs", SurfaceCard, texture.glyphs),
    F("outdoors", SurfaceCard, outdoors))
FIELDS("swatch", F("rgb", Swatch, rgb))
FIELDS("prop", F("x", Prop, area.x), F("y", Prop, area.y), F("width", Prop, area.width),
    F("height", Prop, area.height), F("surface", Prop, surface), F("is_floor", Prop, is_floor))
FIELDS("flash_shares", F("at_edge", FlashShares, at_edge),
    F("behind_cover", FlashShares, behind_cover), F("facing_away", FlashShares, facing_away),
    F("turned_away", FlashShares, turned_away), F("second", FlashShares, second))
FIELDS("way_in", F("at", WayIn, at), F("inside", WayIn, inside))
FIELDS("command", F("kind", Command, kind), F("option", Command, option),
    F("target", Command, target), F("at", Command, at), F("to", Command, to),
    F("item", Command, item), F("team", Command, team), F("code", Command, code),
    F("flag", Command, flag))
FIELDS("moment", F("by", Moment, by),
    F("tick", Moment, tick), F("tone", Moment, tone), F("roll", Moment, roll),
    F("who", Moment, who), F("at", Moment, at), F("text", Moment, text))
FIELDS("score_line", F("tick", ScoreLine, tick), F("points", ScoreLine, points),
    F("possible", ScoreLine, possible), F("text", ScoreLine, text))
FIELDS("advice", F("skill", Advice, skill),
    F("risk_without_permille", Advice, risk_without_permille), F("text", Advice, text),
    F("habit", Advice, habit))
FIELDS("skill_mark", F("fault", SkillMark, fault))
FIELDS("seized", F("title", Seized, title))
FIELDS("debrief", F("map_id", Debrief, map_id), F("map_name", Debrief, map_name),
    F("seed", Debrief, seed), F("mode", Debrief, mode), F("difficulty", Debrief, difficulty),
    F("practice", Debrief, practice), F("result", Debrief, result), F("reason", Debrief, reason),
    F("verdict", Debrief, verdict), F("score", Debrief, score), F("pass_mark", Debrief, pass_mark),
    F("risk_permille", Debrief, risk_permille), F("rolls", Debrief, rolls),
    F("time", Debrief, time), F("par", Debrief, par),
    F("flash_to_control", Debrief, flash_to_control), F("arrests", Debrief, arrests),
    F("rescued", Debrief, rescued), IN("moments", Debrief, moments, "moment"),
    IN("score_lines", Debrief, score_lines, "score_line"), IN("advice", Debrief, advice, "advice"),
    IN("skills", Debrief, skills, "skill_mark"), IN("seized", Debrief, seized, "seized"),
    IN("remembered", Debrief, remembered, "plot_flag"),
    F("object_risk_permille", Debrief, object_risk_permille), F("way_in", Debrief, way_in),
    F("versus", Debrief, versus), F("crew_score", Debrief, crew_score),
    F("crew_reason", Debrief, crew_reason), IN("officers", Debrief, officers, "officer_line"),
    IN("stints", Debrief, stints, "stint"), F("innocents_killed", Debrief, innocents_killed))
FIELDS("officer_line", F("who", OfficerLine, who), F("name", OfficerLine, name),
    F("player", OfficerLine, player), IN("deeds", OfficerLine, deeds, "deeds"),
    F("from_roster", OfficerLine, from_roster), F("fate", OfficerLine, fate),
    F("kills", OfficerLine, kills))
FIELDS("deeds", F("arrests", Deeds, arrests), F("shots", Deeds, shots), F("hits", Deeds, hits),
    F("rolls_caused", Deeds, rolls_caused), F("penalties", Deeds, penalties))
FIELDS("stint", F("officer", StintReport, stint.officer), F("from", StintReport, stint.from),
    F("until", StintReport, stint.until), F("arrests", StintReport, arrests),
    IN("habits", StintReport, habits, "habit_mark"))
FIELDS("habit_mark", F("habit", HabitMark, habit), F("fault", HabitMark, fault))
FIELDS("direction", F("kind", Direction, kind), F("who", Direction, who), F("at", Direction, at))
FIELDS("plot_flag", F("name", PlotFlag, name))
FIELDS("notice", F("kind", Notice, kind), F("tick", Notice, tick), F("who", Notice, who),
    F("at", Notice, at), F("to", Notice, to), F("item", Notice, item), F("text", Notice, text),
    F("tone", Notice, tone), F("other", Notice, other), F("amount", Notice, radius_m),
    F("time", Notice, time), F("fixture", Notice, fixture), F("hint_on", Notice, hint_on),
    F("code", Notice, code), F("hat", Notice, hat), F("callout", Notice, callout))
FIELDS("door_move", F("kind", DoorMove, kind), F("door", DoorMove, door), F("way", DoorMove, way))
FIELDS("match_input", F("director", MatchInput, director),
    IN("direction", MatchInput, direction, "direction"),
    F("tactic", MatchInput, tactic), IN("move", MatchInput, move, "door_move"),
    F("who", MatchInput, who), IN("command", MatchInput, command, "command"),
    F("sequence", MatchInput, sequence), F("kind", MatchInput, kind),
    IN("officer", MatchInput, person, "officer_setup"), F("seed", MatchInput, seed))
FIELDS("officer_spec", F("name", PersonSpec, name), F("team", PersonSpec, team),
    IN("kit", PersonSpec, kit, "kit"), F("start", PersonSpec, start),
    F("section", PersonSpec, section), F("from_roster", PersonSpec, from_roster),
    IN("aptitude", PersonSpec, aptitude, "aptitude"))
FIELDS("aptitude", F("aim", Aptitude, aim), F("hands", Aptitude, hands),
    F("reflexes", Aptitude, reflexes), F("armour", Aptitude, armour), F("tread", Aptitude, tread))
FIELDS("officer_setup", IN("spec", PersonSetup, spec, "officer_spec"),
    F("control", PersonSetup, control))
FIELDS("match_setup", F("versus", MatchSetup, versus),
    F("intelligence", MatchSetup, intelligence),
    F("seed", MatchSetup, seed), F("difficulty", MatchSetup, difficulty),
    F("mode", MatchSetup, mode), F("entrance", MatchSetup, entrance), F("plan", MatchSetup, plan),
    F("tactic", MatchSetup, tactic), F("give_up_at", MatchSetup, give_up_at),
    F("no_self_harm", MatchSetup, no_self_harm), F("editing", MatchSetup, editing),
    IN("officers", MatchSetup, officers, "officer_setup"))
FIELDS("training_best", F("map_id", TrainingBest, map_id), F("map_name", TrainingBest, map_name),
    F("difficulty", TrainingBest, difficulty), F("runs", TrainingBest, runs),
    F("wins", TrainingBest, wins), F("score", TrainingBest, score),
    F("risk_permille", TrainingBest, risk_permille), F("time", TrainingBest, time),
    F("passed", TrainingBest, passed))
FIELDS("mistake", F("habit", Mistake, habit), F("room", Mistake, room))
FIELDS("puzzle_try", F("seed", PuzzleTry, seed), F("room", PuzzleTry, room),
    F("solved", PuzzleTry, solved), F("rating", PuzzleTry, rating))
FIELDS("training_run", F("reviewed", TrainingRun, reviewed),
    IN("mistakes", TrainingRun, mistakes, "mistake"),
    F("ended_s", TrainingRun, ended_s), F("seed", TrainingRun, seed),
    F("map_id", TrainingRun, map_id), F("difficulty", TrainingRun, difficulty),
    F("result", TrainingRun, result), F("score", TrainingRun, score),
    F("risk_permille", TrainingRun, risk_permille), F("time", TrainingRun, time),
    IN("skills", TrainingRun, skills, "skill_mark"))
FIELDS("exhibit", F("title", Exhibit, title), F("map_name", Exhibit, map_name),
    F("times", Exhibit, times))
FIELDS("drill_time", F("title", DrillTime, title), F("runs", DrillTime, runs),
    F("best", DrillTime, best), F("latest", DrillTime, latest))
FIELDS("training_record", F("puzzles_tried", TrainingRecord, puzzles_tried),
    F("puzzles_solved", TrainingRecord, puzzles_solved),
    IN("tries", TrainingRecord, tries, "puzzle_try"),
    F("missions", TrainingRecord, missions), F("wins", TrainingRecord, wins),
    F("arrests", TrainingRecord, arrests), F("rescued", TrainingRecord, rescued),
    IN("bests", TrainingRecord, bests, "training_best"),
    IN("runs", TrainingRecord, runs, "training_run"),
    IN("exhibits", TrainingRecord, exhibits, "exhibit"),
    IN("drills", TrainingRecord, drills, "drill_time"))
