#include "game/ui/screens/debrief/still.h"

#include "game/base/text.h"
#include "game/ui/screens/widgets.h"

void still_draw(Still *still, Canvas canvas, Reader recording, const Moment *moment)
{
    Failure why;
    if (!still->tried && recording.length > 0) {
        still->replay = replay_open(recording.data, recording.length, &why);
        still->tried = true;
    }
    if (!still->replay)
        return;
    replay_seek(still->replay, moment->tick);
    const View *view = replay_view(still->replay, SCOPE_EVERYTHING);
    const ViewPerson *person = view_person(view, moment->who);
    char clock[16], title[64];
    text_clock(clock, sizeof clock, moment->tick);
    text_format(title, sizeof title, "Where everyone was at %s", clock);
    heading_draw(canvas, 0, title);
    map_view_draw(&still->map, canvas_part(canvas, 0, 1, canvas.width, canvas.height - 1),
                  &(MapScene){.blueprint = replay_blueprint(still->replay),
                              .view = view,
                              .now = moment->tick,
                              .target = moment->who,
                              .focus = person ? person->at : NOWHERE,
                              .shown = SHOW_CONES,
                              .less_flashing = true});
}

void still_free(Still *still)
{
    if (still->replay)
        replay_free(still->replay);
}
