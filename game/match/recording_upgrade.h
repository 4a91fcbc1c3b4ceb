/* What differs between the Notices and Views of older formats of recording and today's. */
#pragma once

#include "game/match/notice.h"

/* For one that has just been read. */
void upgrade_notice(Notice *notice, int format);
