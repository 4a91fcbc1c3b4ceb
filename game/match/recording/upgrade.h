/* What differs between the Notices and Views of older formats of recording and today's. */
#pragma once

#include "game/match/notice.h"

/* For one that has just been read. */
void upgrade_notice(Notice *notice, int format);
/* Whether a View of today would have been stored in that format as `recorded`. */
bool view_is_as_recorded(const View *view, const View *recorded, int format);
