#include "game/base/memory.h"

#include <limits.h>
#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_BYTES = 32 * 1024 };

struct ArenaBlock {
    struct ArenaBlock *next;
    size_t used, size;
    alignas(max_align_t) unsigned char bytes[];
};

static _Noreturn void out_of_memory(void)
{
    fputs("breach: out of memory\n", stderr);
    abort();
}

static size_t checked_bytes(size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / 4 / size)
        out_of_memory();
    return count * size == 0 ? 1 : count * size;
}

void *memory_alloc(size_t count, size_t size)
{
    void *memory = calloc(1, checked_bytes(count, size));
    if (!memory)
        out_of_memory();
    return memory;
}

void *memory_grow(void *items, int *capacity, int needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    if (needed > INT_MAX / 2)
        out_of_memory();
    *capacity = needed < 8 ? 8 : needed + needed / 2;
    void *moved = realloc(items, checked_bytes((size_t)*capacity, size));
    if (!moved)
        out_of_memory();
    return moved;
}

void memory_clear(void *memory, size_t bytes)
{
    static const unsigned char ZEROES[1024];
    for (size_t done = 0; done < bytes; done += sizeof ZEROES) {
        unsigned char *part = (unsigned char *)memory + done;
        size_t length = bytes - done < sizeof ZEROES ? bytes - done : sizeof ZEROES;
        if (memcmp(part, ZEROES, length) != 0)
            memset(part, 0, length);
    }
}

void *arena_alloc(Arena *arena, size_t count, size_t size)
{
    const size_t align = alignof(max_align_t);
    size_t bytes = (checked_bytes(count, size) + align - 1) / align * align;
    struct ArenaBlock *block = arena->blocks;
    if (!block || block->size - block->used < bytes) {
        size_t usual = arena->block_bytes > 0 ? arena->block_bytes : BLOCK_BYTES;
        size_t room = bytes > usual ? bytes : usual;
        block = memory_alloc(1, sizeof *block + room);
        block->size = room;
        block->next = arena->blocks;
        arena->blocks = block;
    }
    block->used += bytes;
    return block->bytes + block->used - bytes;
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    return memcpy(arena_alloc(arena, length + 1, 1), text, length);
}

void arena_free(Arena *arena)
{
    while (arena->blocks) {
        struct ArenaBlock *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
}
