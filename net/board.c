#include "net/board.h"

static const Field POINTER_FIELDS[] = {
    POINT_FIELD(Pointer, at),
    POINT_FIELD(Pointer, pinged),
    INT_FIELD(Pointer, pings, 0, INT32_MAX),
    INT_FIELD(Pointer, participant, 0, INT32_MAX),
};
static const Shape POINTER_SHAPE = SHAPE(Pointer, POINTER_FIELDS);

static const Field BOARD_FIELDS[] = {
    LIST_FIELD(Board, pointers, pointer_count, POINTER_SHAPE),
    STRUCT_FIELD(Board, sketch, SKETCH_SHAPE),
    STRUCT_FIELD(Board, showing, SHOWING_SHAPE),
};
const Shape BOARD_SHAPE = SHAPE(Board, BOARD_FIELDS);

const Pointer *board_pointer(const Board *board, int participant)
{
    for (int i = 0; i < board->pointer_count; i++)
        if (board->pointers[i].participant == participant)
            return &board->pointers[i];
    return NULL;
}
