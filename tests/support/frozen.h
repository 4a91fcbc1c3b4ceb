/* Copies of missions that are never rebalanced, for a test or a benchmark that needs a whole
 * building and is not about that mission. Tests run from the top of the tree. */
#pragma once

#define FROZEN(id) ("tests/maps/frozen/" id ".ini")
