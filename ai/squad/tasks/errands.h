/* Tasks that one member carries out while the rest keep him company. */
#pragma once

#include "ai/squad/tasks/task.h"

Progress errand_work(Bot *bot);
Progress errand_throw(Bot *bot);
Progress errand_escort(Bot *bot);
/* Sent to the very tile of a switch, he works that instead. */
Progress errand_collect(Bot *bot);
