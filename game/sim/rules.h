/* What the files of game/sim share, and no other layer sees. */
#pragma once

#include "game/sim/door_methods.h"
#include "game/sim/spawning/redraw.h"
#include "game/sim/world.h"

/* Someone's command, before it is known to be possible. */
typedef struct {
    const World *world;
    const Tuning *tuning;
    PersonId who;
    const Person *self;
    const Command *command;
} Attempt;

/* The same, as it takes effect. */
typedef struct {
    World *world;
    EventLog *log;
    const Tuning *tuning;
    PersonId who;
    Person *self;
    const Command *command;
} Act;

typedef enum {
    MANNER_ORDINARY,  /* ends other work; its own work is ended by the next such command */
    MANNER_LIGHT,     /* leaves work alone, and can be done in the middle of it */
    MANNER_COMMITTED, /* its work is brief, and other commands wait for it */
    MANNER_MOBILE,    /* its work goes on while he walks */
} Manner;

/* How one kind of command is carried out. */
typedef struct {
    Refusal (*check)(const Attempt *attempt); /* asked again when work ends; NULL allows it */
    Ticks (*time)(const Attempt *attempt);    /* NULL, or 0, for at once */
    void (*perform)(const Act *act);
    void (*meanwhile)(const Act *act); /* on each second of its work; or NULL */
    Manner manner;
    bool after_surrender; /* cuffed or not */
    bool with_hands_up;   /* until he is cuffed */
    bool while_stunned;
} Rule;

#define RULE_FOR_ANYONE(id) extern const Rule id##_RULE;
#define RULE_FOR_OFFICER RULE_FOR_ANYONE
#define RULE_FOR_OTHERS RULE_FOR_ANYONE
#define RULE_FOR_EDITOR RULE_FOR_ANYONE
#define RULE_FOR_RADIO(id)
#define COMMAND(id, name, who) RULE_FOR_##who(id)
#include "game/sim/list_commands.h"
#undef COMMAND
#undef RULE_FOR_ANYONE

/* acts/acts.c */
void advance_work(World *world, EventLog *log, PersonId who);
/* Logs it as done by the actor, and where he stands unless it says where. */
void act_log(const Act *act, Event event);
void act_noise(const Act *act, NoiseKind kind, int range_m, const char *cause);
/* The command's target, if he is on the map, is someone else and is within reach. */
Refusal check_target_in_reach(const Attempt *attempt);

static inline Refusal first_refusal(Refusal one, Refusal other)
{
    return one != REFUSAL_NONE ? one : other;
}

/* bodies.c */
void place_person(World *world, PersonId who, Point at);
/* He is NOWHERE until he is placed again. */
void lift_person(World *world, PersonId who);
/* Of those who have `moved`, before that is emptied. */
void note_rooms_entered(World *world, EventLog *log);
void swap_people(World *world, PersonId a, PersonId b);
void set_status(World *world, EventLog *log, PersonId who, Status status);
/* Ends his work, his aim, his look under a door and his hold on anyone. */
void interrupt(World *world, EventLog *log, PersonId who);
void let_go(World *world, EventLog *log, PersonId holder);
/* Does nothing for someone who is what he seems. */
void unmask(World *world, EventLog *log, PersonId who);
Felt *feel(World *world, PersonId who, PersonId by);
/* The nearest tile that can be stood on, is free, and is reached without opening anything. */
Point free_tile_near(const World *world, Point at);
/* As occupancy_landing, from where he stands. */
Point stairs_landing(const World *world, PersonId who);

/* perception.c */
/* Whether he is in a state to see and hear. */
bool is_awake(const World *world, PersonId who);
void change_tile(World *world, Point at, Tile tile);
/* world_side_sees, for some of its members. */
bool any_of_side_sees(const World *world, Side side, const PersonSet *among, Point at);
/* Something about him has changed, which he or anyone with a line to him might notice. */
void stir(World *world, PersonId who);
void disturb_sight(World *world, Point at, int radius_m);
void refresh_lines(World *world);
void make_noise(World *world, Noise noise);
void spread_noises(World *world, EventLog *log, Flood *flood);

/* acts/shoot.c */
/* Whether he is down behind cover that stops bullets from there. */
bool is_sheltered(const World *world, const Person *person, Point shooter);
/* Whether he can aim at the other, and not only at a tile. */
bool can_pick_out(const World *world, PersonId who, PersonId other);

/* lighting.c */
/* Brings everyone's `light` up to date, once `lines` are and before `moved` is emptied. */
void refresh_light(World *world);
void set_aid(World *world, PersonId who, SightAid aid);
void flash_muzzle(const Act *act, const ItemDef *gun);
void work_switch(const Act *act, const SwitchDef *def);
void break_lamp(World *world, EventLog *log, PersonId by, int lamp);
void break_lamps_around(World *world, EventLog *log, PersonId by, Point centre, int radius_m);
/* After a circuit has changed. */
void relight_everyone(World *world);
void reset_lights(World *world);
/* Brings what the side knows of the lights up to date with what it sees. */
void notice_lights(World *world, EventLog *log, Side side);

/* side_knowledge.c */
/* His own side looks round again from where he is, and the others from everywhere. */
void side_knowledge_note_move(World *world, PersonId who);
/* From now on, starting from the blueprint. Does nothing if it is kept already. */
void side_knowledge_keep(World *world, Side side);
/* It learns how that one of the world's traps stands. */
void side_knowledge_note_trap(World *world, Side side, int trap);
/* Back to the blueprint's floor plan. */
void side_knowledge_reset_terrain(World *world);
/* Something that a side could see may have changed. */
void side_knowledge_outdate(World *world);
void side_knowledge_note_change(World *world, Point at);
/* Marks roughly where someone is who is not seen, and returns the place of the mark. */
Point side_knowledge_mark(World *world, Side side, Point at, NoiseKind kind, Ticks lasts);
/* What the police learn from words that betray that alert. */
void side_knowledge_overhear(World *world, CrewAlert alert);
void side_knowledge_hear(World *world, EventLog *log, const Noise *noise);
/* Tells the police of someone who has just been placed, if his section says that they know. */
void side_knowledge_brief(World *world, PersonId who);
void side_knowledge_update(World *world, EventLog *log);

#define FOR_EACH_KEPT_SIDE(side, world)                            \
    for (Side side = SIDE_NONE + 1; (side) < SIDE_COUNT; (side)++) \
        if ((world)->upkeep[side].kept)

/* acts/kit.c */
void equip(World *world, PersonId who, const Kit *kit);
void refill(World *world, PersonId who);
/* The slot that holds it, or NO_INDEX. */
int slot_of(const Person *person, ItemId item);
Refusal check_tool(const Attempt *attempt, ItemKind kind);
const ItemDef *tool_of(const World *world, PersonId who, ItemKind kind);
void use_one(Person *person, ItemId item);
void drop_weapon(World *world, EventLog *log, PersonId who);
void remove_dropped_at(World *world, Point at);

/* harm.c */
typedef struct {
    PersonId by;
    ItemId item; /* NO_ITEM for a trap or a bomb */
    const char *cause;
    int damage;
    Ticks stun;
    double shock;
    bool lethal, blast;
    bool saves_hostage; /* it counts as stopping him on his way to one */
    bool excused; /* a suspect who was a threat when it was aimed or thrown, or is in the way of it
                   */
} Harm;

Harm harm_of(const World *world, ItemId id, PersonId by);
void harm_person(World *world, EventLog *log, PersonId victim, Harm harm);
/* Damage falls off from the centre. `excused` may be NULL. */
void harm_around(World *world, EventLog *log, Point centre, int radius_m, Harm harm,
                 const PersonSet *excused);

/* force.c */
void note_threat(World *world, PersonId who);
bool is_threat(const World *world, PersonId who);
void judge_shot(World *world, EventLog *log, PersonId shooter, PersonId target, ItemId weapon);
void judge_harm(World *world, EventLog *log, PersonId victim, const Harm *harm);
void penalise(const World *world, EventLog *log, PersonId officer, PersonId target,
              PenaltyKind kind, const char *reason);

/* spawning/spawn.c: how many of them there are, by `count` and `spawn_chance`. */
int draw_count(const PersonDef *def, Rng *dice);

/* acts/traps.c */
/* Does nothing when there is no slot to spare. Unless it is `by_crew`, a crew that players run
 * does not learn of it. */
void add_trap(World *world, Trap trap, bool by_crew);
/* Unless it is `by_crew`, the crew goes on believing in it until it sees that door. */
void remove_trap(World *world, Point door, bool by_crew);
/* The police learn of any trap on that door, through that officer. */
void find_trap(World *world, EventLog *log, PersonId officer, Point door);
/* He has opened the door of his command. */
void spring_trap(const Act *act);

/* acts/door.c, acts/breach.c */
/* These go by the command's row of DOOR_METHODS, and so serve for any Rule about a door. */
Refusal check_door_work(const Attempt *attempt);
Ticks time_door_work(const Attempt *attempt);
/* Its noise. Call it before the door changes. */
void door_noise(const Act *act);
/* What it makes of the door. Every opening goes through here, so that a trap can go off. */
void change_door(const Act *act);
const DoorMethod *method_of(const World *world, PersonId who, const Command *command);

void remove_wedge(World *world, Point door);
void break_glass(World *world, EventLog *log, PersonId by, Point window, NoiseKind noise);

/* acts/move.c */
void extract_if_home(World *world, EventLog *log, PersonId who);

/* acts/people.c */
Refusal check_cuffable(const World *world, PersonId who);

/* acts/marksman.c */
void advance_marksman(World *world, EventLog *log);

/* acts/grenades.c */
void advance_grenades(World *world, EventLog *log);

/* acts/carrying.c */
/* What the map says that he carries, unless another of his name has had it. */
void issue_objects(World *world, PersonId who);
void carry_along(World *world, PersonId who);
/* He has fallen, and drops them; or has got away with them. */
void part_with_objects(World *world, PersonId who);
/* The actor takes what that man has on him, or has dropped where he lies. */
void confiscate_objects(const Act *act, PersonId from);

/* acts/object.c, station.c */
void settle_object_state(World *world, int index, ObjectState state, PersonId by);
/* As an officer: disarms, bags, cuts or takes it. */
void secure_object(const Act *act, int index);
void advance_bombs(World *world, EventLog *log);
int fixture_at(const World *world, Point at);
void use_fixture(const Act *act, int fixture);
void reset_everything(World *world, EventLog *log);
void drill_count_shot(const Act *act, Point aimed_at, int chance);

/* acts/staff.c */
void staff_greet(World *world, EventLog *log);
void staff_protest(World *world, EventLog *log, PersonId who);

/* spawning/spawn.c */
/* Gives someone from the map the title that he goes by now. */
void set_title(World *world, PersonId who);
void set_up_doors(World *world);
int draw_archetype(const PersonDef *def, Rng *dice);
/* One more of that section: near `start` or, if that is NOWHERE, where the section puts him. */
PersonId add_from_map(World *world, const Clues *clues, int index, Point start);

/* spawning/placing.c */
/* These give a place to one that is NOWHERE, off the ground that `clues` rule out if there are
 * any, and return where it is. */
Point settle_person(World *world, const Clues *clues, PersonId who);
Point settle_object(World *world, const Clues *clues, int index);
void post_person(World *world, PersonId who, Point at);

/* objective.c */
void objectives_start(World *world);
void objectives_take_in(World *world, PersonId who);
/* An officer has worked that switch or fixture. */
void objectives_note_use(World *world, PlaceKind kind, int index);
void objectives_update(World *world, EventLog *log);
void objective_reveal(World *world, EventLog *log, Objective *goal);
