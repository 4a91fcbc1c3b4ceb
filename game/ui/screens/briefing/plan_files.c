#include "game/ui/screens/briefing/plan_files.h"

#include "game/base/text.h"
#include "game/ui/dialog.h"
#include "game/ui/screens/question.h"
#include "game/ui/screens/widgets.h"

enum { BOX_WIDTH = 50, MOST_ROWS = 14 };

/* Its list is "no plan", then the map's plans, then the saved ones. */
typedef struct {
    ListCursor list;
    Catalogue saved;
} PlanChooser;

static void save_as(Client *client, const char *name)
{
    char path[PATH_SIZE];
    Failure why;
    if (sketch_save(&link_board(client->link)->sketch, &client->saved_plan,
                    link_blueprint(client->link), client->paths, name, path, &why))
        dialog_tell(client, "Plan saved", path);
    else
        dialog_tell(client, "Not saved", why.text);
}

void plan_saving_open(Client *client)
{
    question_open(
        client,
        (Question){.title = "Save the plan",
                   .verb = "save",
                   .help = "Give it a name of one word. It goes in your maps folder.",
                   .initial = saved_plan_name(&client->saved_plan, link_blueprint(client->link)),
                   .size = SKETCH_NAME_SIZE,
                   .answer = save_as});
}

static void draw(void *state, Client *client, Canvas canvas)
{
    PlanChooser *chooser = state;
    const Blueprint *blueprint = link_blueprint(client->link);
    int own = 1 + blueprint->plan_count, count = own + chooser->saved.count;
    KeyBar bar = {0};
    key_bar_add(&bar, PRESS_ENTER, "use it");
    key_bar_add(&bar, PRESS_ESCAPE, "back");
    Canvas inside = frame_draw_box(canvas, "Plans", BOX_WIDTH, min_int(count, MOST_ROWS), &bar);
    int end = list_scroll(&chooser->list, count, inside.height);
    for (int i = chooser->list.top; i < end; i++) {
        Canvas row = list_item(&chooser->list, inside, i, i - chooser->list.top, 1);
        const char *name = i == 0 ? "No plan"
                           : i < own
                               ? blueprint->plans[i - 1].title
                               : sketch_saved_name(&chooser->saved.entries[i - own], blueprint);
        canvas_text(row, 0, 0, INK_PLAIN, name ? name : "");
        canvas_text_right(row, row.width, 0, INK_DIM,
                          i == 0    ? ""
                          : i < own ? " the map's"
                                    : " yours");
    }
    scroll_marks_draw(inside, chooser->list.top > 0, end < count);
}

static void press_key(void *state, Client *client, Press press)
{
    PlanChooser *chooser = state;
    const Blueprint *blueprint = link_blueprint(client->link);
    Request request = {.kind = REQUEST_PLAN, .edit.afresh = true};
    Sketch *sketch = &request.edit.added;
    int own = 1 + blueprint->plan_count;
    Failure why;
    if (press.code == PRESS_ESCAPE)
        client_pop(client);
    if (!list_press(&chooser->list, client, press, own + chooser->saved.count))
        return;
    client_pop(client);
    int chosen = chooser->list.selected;
    if (chosen < own) {
        client->saved_plan = (SavedPlan){0};
        sketch->follows_map_plan = chosen > 0;
        sketch->map_plan = max_int(0, chosen - 1);
    } else if (!sketch_load(sketch, &client->saved_plan, blueprint, client->paths,
                            &chooser->saved.entries[chosen - own], &why)) {
        dialog_tell(client, "That plan does not load", why.text);
        return;
    }
    link_request(client->link, &request);
}

static void release(void *state)
{
    catalogue_free(&((PlanChooser *)state)->saved);
}

static const Screen PLAN_CHOOSER = {
    .draw = draw, .press = press_key, .close = release, .overlay = true};

void plan_choosing_open(Client *client)
{
    PlanChooser *chooser = client_push(client, &PLAN_CHOOSER, sizeof *chooser);
    Catalogue *saved = &chooser->saved;
    catalogue_scan(saved, client->paths, NULL);
    int count = 0;
    for (int i = 0; i < saved->count; i++)
        if (sketch_saved_name(&saved->entries[i], link_blueprint(client->link)))
            saved->entries[count++] = saved->entries[i];
    saved->count = count;
}
