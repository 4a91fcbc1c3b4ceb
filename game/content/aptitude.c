#include "game/content/aptitude.h"

#include "game/base/units.h"

#define APTITUDE_FIELD(name) INT_FIELD(Aptitude, name, -MOST_APTITUDE, MOST_APTITUDE)

static const Field FIELDS[] = {APTITUDE_FIELD(aim), APTITUDE_FIELD(hands), APTITUDE_FIELD(reflexes),
                               APTITUDE_FIELD(armour), APTITUDE_FIELD(tread)};
const Shape APTITUDE_SHAPE = SHAPE(Aptitude, FIELDS);

static void add(int *sum, int more)
{
    *sum = clamp_int(*sum + more, -MOST_APTITUDE, MOST_APTITUDE);
}

void aptitude_add(Aptitude *sum, Aptitude more)
{
    add(&sum->aim, more.aim);
    add(&sum->hands, more.hands);
    add(&sum->reflexes, more.reflexes);
    add(&sum->armour, more.armour);
    add(&sum->tread, more.tread);
}
