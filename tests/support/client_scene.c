#include "tests/support/client_scene.h"

#include <string.h>

Play *play_of(const Scene *scene)
{
    static Blueprint blueprint;
    static View view;
    static Terrain terrain;
    static Play play;
    blueprint_make(&blueprint, scene->content, scene->setup.mode, scene->setup.difficulty);
    match_view(scene->match, SIDE_POLICE, SCOPE_SIDE, &view);
    blueprint_terrain(&blueprint, &view, &terrain);
    memset(&play, 0, sizeof play);
    play.scene = (MapScene){&blueprint,
                            &view,
                            &terrain,
                            view.tick,
                            YOU,
                            scene->world->people[YOU].at,
                            .you_facing = scene->world->people[YOU].facing};
    return &play;
}
