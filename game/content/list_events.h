/* Everything that can happen. The `on` of a hint or of a [when] names one of these.
 *
 *     EVENT(ID, "name", AUDIENCE, "message", "help",
 *           TYPE("its name in JSON", member of Event), ...)
 *
 * The audience is who learns of it during play, and the members are in game/sim/event.h. In a
 * message, {who} or a field's name in braces stands for its value, and {s} and {is} agree with
 * {who}, which may be "you". {by_whom} tells you, and nobody else, who did it, and {aim} is an
 * objective's whole title. {bots} are those whom an order is for, and {commander} is whose they
 * are. Recordings store an event's place in this list: add rows only at the end. */
/* clang-format off */
EVENT(START, "start", ALL, "", "The mission begins.",
      WORD("difficulty", start.difficulty, DIFFICULTY_NAMES), WORD("mode", start.mode, MODE_NAMES))
EVENT(END, "end", ALL, "{reason}", "The run is over.",
      WORD("result", end.result, RESULT_NAMES), NUMBER("score", end.score), DECIMAL("risk", end.risk), TEXT("reason", end.reason))
EVENT(OBJECTIVE, "objective", POLICE, "{aim}: {state}.", "An objective is done or has failed.",
      WORD("state", objective.state, GOAL_STATE_NAMES), NUMBER("index", objective.index), TEXT("title", objective.title), TEXT("objective", objective.name))
EVENT(DANGER_OVER, "danger_over", POLICE, "No threat is left.", "Every suspect is secured, and something else is still to do.", NO_FIELDS)
EVENT(PENALTY, "penalty", POLICE, "Penalty, {points} points: {reason}.", "Points are taken off.",
      WORD("kind", penalty.kind, PENALTY_NAMES), PERSON("target", penalty.target), NUMBER("points", penalty.points), TEXT("reason", penalty.reason))
EVENT(HINT, "hint", POLICE, "{text}", "A hint is shown.",
      TEXT("hint", hint.name), TEXT("text", hint.text))
EVENT(REFUSED, "refused", SELF, "Can't: {reason}{commander}.", "An officer's command could not be carried out.",
      WORD("command", refused.command, COMMAND_NAMES), TEXT("reason", refused.reason))
EVENT(JOINED, "joined", POLICE, "{who} join{s} the team.", "An officer enters in mid-mission.", NO_FIELDS)

EVENT(ROLL, "roll", NOBODY, "", "A suspect rolls for a hostage.",
      WORD("trigger", roll.cause.trigger, TRIGGER_NAMES), PERSON("target", roll.target), DIE(roll), PERSON("by", roll.cause.by), TEXT("cause", roll.cause.doing))
EVENT(OBJECT_ROLL, "object_roll", NOBODY, "", "A suspect's check for his object.",
      WORD("trigger", object_roll.cause.trigger, TRIGGER_NAMES), DIE(object_roll), PERSON("by", object_roll.cause.by), TEXT("object", object_roll.object), TEXT("cause", object_roll.cause.doing))
EVENT(RETARGET, "retarget", NOBODY, "", "His victim was extracted, and he takes the next with no new roll.",
      PERSON("target", retarget.target))
EVENT(TRIGGER, "trigger", NOBODY, "", "A trigger fires, whether or not a roll follows.",
      WORD("trigger", trigger.trigger, TRIGGER_NAMES), PERSON("by", trigger.by), TEXT("cause", trigger.doing))
EVENT(LOCATE, "locate", NOBODY, "", "A suspect tries to work out where a shooter is.",
      DIE(locate), PERSON("by", locate.by))
EVENT(ACTION, "action", NOBODY, "", "An agent chooses another action.",
      TEXT("action", action.name), PERSON("target", action.target), DECIMAL("score", action.score), WORD("activity", action.activity, ACTIVITY_NAMES))
EVENT(ALERT, "alert", NOBODY, "", "A suspect's alert level changes.",
      NUMBER("level", alert.level), TEXT("cause", alert.cause))
EVENT(MORALE, "morale", NOBODY, "", "A suspect's morale changes.",
      TEXT("cause", morale.cause), DECIMAL("morale", morale.level))
EVENT(SHOUT_ROLL, "shout_roll", NOBODY, "", "A suspect weighs a shout to give up.",
      DIE(shout_roll), PERSON("by", shout_roll.by))
EVENT(SPOTTED, "spotted", NOBODY, "", "A suspect sees an officer or hears his weapon, which fails a stealth objective.",
      PERSON("by", spotted.by), TEXT("cause", spotted.doing))

EVENT(CONTACT, "contact", POLICE, "Contact: {who}.", "The team sees someone for the first time.",
      WORD("role", contact.role, ROLE_NAMES))
EVENT(HEARD, "heard", POLICE, "", "The team hears someone whom it cannot see.",
      WORD("noise", heard.noise, NOISE_NAMES))
EVENT(SAID, "said", HEARD, "{who}: \"{text}\"", "Someone speaks.",
      TEXT("speech", said.speech), TEXT("text", said.text))
EVENT(SHOUT, "shout", POLICE, "{who}: \"Police! Hands up!\"", "An officer shouts for surrender.", NO_FIELDS)
EVENT(THREAT, "threat", SEEN, "{who} {is} going for {goal}!", "A suspect sets off for a hostage or an object.",
      WORD("intent", threat.intent, INTENT_NAMES), TEXT("goal", threat.goal))
EVENT(SURRENDERED, "surrendered", SEEN, "{who} give{s} up.", "Someone gives up, or pretends to.", NO_FIELDS)
EVENT(RESUMED, "resumed", SEEN, "{who} {is} up again!", "Someone who had given up, or played dead, fights on.", NO_FIELDS)
EVENT(CUFFED, "cuffed", POLICE, "{by} cuffed {who}.", "Someone is cuffed.",
      PERSON("by", cuffed.by), FLAG("by_force", cuffed.by_force))
EVENT(FREED, "freed", POLICE, "{by} freed {who}.", "An officer takes charge of a hostage or civilian.",
      PERSON("by", freed.by))
EVENT(ESCORT, "escort", POLICE, "{who} {state}.", "A freed person is told to follow or to wait.",
      TEXT("state", escort.state), PERSON("by", escort.by))
EVENT(EXTRACTED, "extracted", POLICE, "{who} {is} safe.", "Someone reaches the extraction zone.",
      WORD("role", extracted.role, ROLE_NAMES))
EVENT(GRABBED, "grabbed", SEEN, "{who} {is} using {target} as a shield!", "A suspect takes a human shield.",
      PERSON("target", grabbed.target))
EVENT(RELEASED, "released", SEEN, "{who} let{s} go of {target}.", "He lets go.",
      PERSON("target", released.target))
EVENT(BACKUP, "backup", NOBODY, "", "A suspect calls his group.",
      TEXT("group", backup.group))
EVENT(SELF_HARM, "self_harm", SEEN, "{who} could not be talked down.", "A suspect in crisis was not reached in time.", NO_FIELDS)

EVENT(SHOT, "shot", HEARD, "", "A shot is fired.",
      ITEM("weapon", shot.weapon), PERSON("target", shot.target), NUMBER("chance", shot.chance), FLAG("hit", shot.hit))
EVENT(WOUNDED, "wounded", SEEN, "{who} {is} hit{by_whom}.", "Someone is hurt.",
      TEXT("cause", harm.cause), PERSON("by", harm.by), NUMBER("damage", harm.damage), NUMBER("health", harm.health))
EVENT(DOWNED, "downed", SEEN, "{who} {is} down.", "Someone goes down alive.",
      TEXT("cause", harm.cause), PERSON("by", harm.by), WORD("role", harm.role, ROLE_NAMES))
EVENT(KILLED, "killed", SEEN, "{who} {is} dead.", "Someone is killed.",
      TEXT("cause", harm.cause), PERSON("by", harm.by), FLAG("in_the_act", harm.in_the_act), WORD("role", harm.role, ROLE_NAMES))
EVENT(REVIVED, "revived", POLICE, "{by} revived {who}.", "A downed officer is back up.",
      PERSON("by", revived.by))
EVENT(STUNNED, "stunned", SEEN, "{who} {is} stunned.", "Someone is stunned.",
      TEXT("cause", harm.cause), PERSON("by", harm.by), WORD("role", harm.role, ROLE_NAMES), DECIMAL("seconds", harm.seconds))
EVENT(RECOVERED, "recovered", SEEN, "", "A stun wears off.", NO_FIELDS)
EVENT(GASSED, "gassed", SEEN, "{who} {is} choking.", "Someone first breathes gas.",
      PERSON("by", gassed.by))
EVENT(RELOADED, "reloaded", NOBODY, "", "A reload is finished.",
      ITEM("weapon", reloaded.weapon))
EVENT(DROPPED, "dropped", SEEN, "", "A weapon falls to the floor.",
      ITEM("weapon", dropped.weapon))
EVENT(PICKED_UP, "picked_up", SEEN, "{who} pick{s} up a weapon.", "A dropped weapon is taken.",
      ITEM("weapon", picked_up.weapon))
EVENT(THROWN, "thrown", SEEN, "", "A grenade leaves the hand.",
      ITEM("item", thrown.item), FLAG("cracked_door", thrown.cracked_door))
EVENT(BURST, "burst", POLICE, "", "A grenade, charge or trap goes off.",
      TEXT("item", burst.name), NUMBER("radius", burst.radius_m))

EVENT(OPENED, "opened", SEEN, "", "A door is opened, or pushed open from ajar. One that is forced is `breached`.",
      FLAG("quietly", swing.quietly))
EVENT(CLOSED, "closed", SEEN, "", "A door is closed.",
      FLAG("quietly", swing.quietly))
EVENT(LOCKED, "locked", SEEN, "{who} lock{s} a door.", "A door is locked.", NO_FIELDS)
EVENT(PICKED, "picked", POLICE, "{who} pick{s} the lock.", "A lock is picked.", NO_FIELDS)
EVENT(BREACHED, "breached", SEEN, "", "A door, window or weak wall is forced.",
      TEXT("method", breached.method))
EVENT(DOOR_HELD, "door_held", SELF, "The door holds.", "A kick fails.", NO_FIELDS)
EVENT(CHARGE_PLACED, "charge_placed", POLICE, "Charge set. Stand clear.", "A charge is ready to fire.", NO_FIELDS)
EVENT(WEDGED, "wedged", POLICE, "", "A wedge is set or pulled.",
      FLAG("set", wedged.set))
EVENT(PEEKED, "peeked", POLICE, "", "A mirror goes under a door.", NO_FIELDS)
EVENT(TRAP_FOUND, "trap_found", POLICE, "{text}", "The team finds a trap.",
      TEXT("text", trap_found.text))
EVENT(TRAP_DISARMED, "trap_disarmed", POLICE, "{who} disarm{s} the trap.", "A trap is made safe.", NO_FIELDS)
EVENT(GLASS_BROKEN, "glass_broken", SEEN, "", "A window breaks.", NO_FIELDS)

EVENT(OBJECT_USED, "object_used", HEARD, "{outcome}", "A bomb goes off, evidence is destroyed or an alarm sounds.",
      TEXT("object", object.name), TEXT("outcome", object.outcome))
EVENT(OBJECT_SECURED, "object_secured", POLICE, "{outcome}", "A bomb is disarmed, evidence bagged or an alarm cut.",
      TEXT("object", object.name), TEXT("outcome", object.outcome))
EVENT(FIXTURE_USED, "fixture_used", SELF, "{text}", "An officer uses a fixture.",
      TEXT("fixture", fixture_used.name), NUMBER("kind", fixture_used.kind), TEXT("text", fixture_used.text))
EVENT(DRILL_DONE, "drill_done", POLICE, "{who} finished the drill in {seconds} s with {shots} shots.", "The last target of a drill falls.",
      TEXT("fixture", drill_done.fixture), NUMBER("targets", drill_done.targets), NUMBER("shots", drill_done.shots), DECIMAL("seconds", drill_done.seconds))

EVENT(STEP, "step", NOBODY, "", "An officer begins a step of a plan.",
      TEXT("step", step.text))
EVENT(STEP_FAILED, "step_failed", POLICE, "{who}: \"Can't {step}: {reason}.\"", "A step cannot be done, and is skipped.",
      TEXT("reason", step_failed.reason), TEXT("step", step_failed.step))
EVENT(ORDER, "order", POLICE, "{who} order{s} {bots}: {order}.", "A team is given an order.",
      WORD("order", order.order, ORDER_NAMES), WORD("team", order.team, TEAM_NAMES))
EVENT(SIGNAL, "signal", POLICE, "{who}: \"{code}, go!\"", "A go-code is given.",
      TEXT("code", signal.code))
EVENT(REPORT, "report", POLICE, "{who}: \"{text}\"", "An officer reports by radio.",
      TEXT("text", report.text))
EVENT(CALLOUT, "callout", POLICE, "{who}: \"{text}\"", "A player calls out by radio, or marks the map.",
      WORD("text", callout.which, CALLOUT_TEXTS))
EVENT(COUNTDOWN, "countdown", POLICE, "{text}", "One beat of a countdown to entry.",
      NUMBER("left", countdown.beats_left), TEXT("text", countdown.text))

EVENT(CREW_ALERT, "crew_alert", NOBODY, "", "A suspect learns that his crew has more to fear than he thought.",
      WORD("level", crew_alert.level, CREW_ALERT_NAMES), TEXT("cause", crew_alert.cause))
EVENT(RADIO_CHECK, "radio_check", NOBODY, "", "A suspect with a radio is asked to report.",
      FLAG("answered", radio_check.answered))
EVENT(OVERHEARD, "overheard", POLICE, "Their radio: \"{text}\"", "The team hears something on a radio that it has taken.",
      TEXT("speech", said.speech), TEXT("text", said.text))
EVENT(TAKEN, "taken", POLICE, "{who} take{s} {what}.", "An officer takes a key, or what a suspect carries. With his radio, the team can listen in.",
      TEXT("object", object.name), TEXT("what", object.outcome))
EVENT(BARRICADED, "barricaded", SEEN, "{who} barricade{s} a door.", "A suspect barricades a door.", NO_FIELDS)
EVENT(HOSTAGE_MOVED, "hostage_moved", SEEN, "{who} put{s} {target} where he wants her.", "A suspect has led a hostage to another place.",
      PERSON("target", hostage_moved.target))
EVENT(MISSED, "missed", NOBODY, "", "A guard finds that a hostage of his is gone.",
      PERSON("target", missed.target))
EVENT(UNCUFFED, "uncuffed", SEEN, "{who} cut{s} {target} free!", "A suspect frees a cuffed friend.",
      PERSON("target", uncuffed.target))
EVENT(UNMASKED, "unmasked", SEEN, "{who} {is} one of them!", "A suspect's disguise is gone.", NO_FIELDS)
EVENT(SHRUGGED_OFF, "shrugged_off", SEEN, "{who}'s vest stops it.", "Armour defeats a taser.",
      PERSON("by", shrugged_off.by))
EVENT(LISTENED, "listened", POLICE, "{who} hear{s} {what}.", "An officer has listened at a door.",
      NUMBER("count", listened.count), TEXT("what", listened.what))
EVENT(KNOCKED, "knocked", POLICE, "{who} knock{s}.", "An officer knocks on a door.", NO_FIELDS)
EVENT(CALLED_OUT, "called_out", POLICE, "{who}: \"Police! Come out with your hands up!\"", "An officer calls on those behind a door to come out.", NO_FIELDS)
EVENT(MARKSMAN, "marksman", POLICE, "Marksman: \"{text}\"", "The marksman reports, or fires.",
      TEXT("text", marksman.text), FLAG("fired", marksman.fired))
EVENT(ENTRY, "entry", NOBODY, "", "The team first takes on a room.",
      TEXT("room", entry.room), FLAG("occupied", entry.occupied), TEXT("method", entry.method))
EVENT(LOOSENED, "loosened", POLICE, "{who} work{s} the barricade loose.", "An officer clears a barricade without forcing the door.", NO_FIELDS)
EVENT(SWITCHED, "switched", SEEN, "{who} turn{s} {outcome}.", "Someone works a switch or the breaker.",
      TEXT("object", switched.name), FLAG("on", switched.on), TEXT("outcome", switched.outcome))
EVENT(LAMP_BROKEN, "lamp_broken", SEEN, "", "A shot or a blast puts out a lamp.", NO_FIELDS)
EVENT(POWER, "power", POLICE, "{text}", "The team finds that someone else has cut or restored the power.",
      FLAG("on", power.on), TEXT("text", power.text))

EVENT(WHEN, "when", NOBODY, "", "A `[when]` fires.",
      TEXT("name", when.name))
EVENT(SPAWNED, "spawned", NOBODY, "{who} arrive{s}.", "A plot brings someone in.", NO_FIELDS)
EVENT(LEFT, "left", POLICE, "{who} has got away.", "Someone gets away.", NO_FIELDS)
EVENT(ENTERED, "entered", NOBODY, "", "Anyone comes into a room that has a name.",
      TEXT("room", entered.room))
EVENT(ARRIVED, "arrived", NOBODY, "", "Someone gets to where a plot sent him.", NO_FIELDS)
EVENT(ANNOUNCED, "announced", POLICE, "{text}", "A plot tells the team something.",
      TEXT("text", announced.text))
EVENT(REVEALED, "revealed", POLICE, "New objective: {aim}.", "An objective is shown, or its turn comes.",
      NUMBER("index", objective.index), TEXT("title", objective.title), TEXT("objective", objective.name))
EVENT(UNLOCKED, "unlocked", SEEN, "{who} unlock{s} the door.", "An officer uses a key, or a plot unlocks a door.", NO_FIELDS)
EVENT(REMEMBERED, "remembered", NOBODY, "", "A plot sets a flag.",
      TEXT("flag", remembered.flag))
EVENT(TALKED, "talked", SEEN, "{who}: \"{text}\"", "One of the staff answers an officer.",
      PERSON("by", talked.by), TEXT("text", talked.text))
EVENT(CLATTERED, "clattered", POLICE, "{who} bring{s} bottles crashing off the door.", "An officer opens a door that is trapped with bottles.", NO_FIELDS)
