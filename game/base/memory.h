/* Allocation that cannot fail: with no memory left the program says so and aborts. */
#pragma once

#include <stddef.h>

/* Zeroed. Release it with free(). */
void *memory_alloc(size_t count, size_t size);
/* Returns `items`, moved if need be, with room for `needed` of them. New room is not zeroed. */
void *memory_grow(void *items, int *capacity, int needed, size_t size);
/* Zeroes, but writes no page that is zero already. What is sized for the largest map then takes
 * memory only for the part that has been used. */
void memory_clear(void *memory, size_t bytes);

/* Many allocations with one lifetime. A zeroed Arena is empty and ready. */
typedef struct {
    struct ArenaBlock *blocks;
    size_t block_bytes; /* or 0, for small ones */
} Arena;

/* Zeroed, and aligned for any type. */
void *arena_alloc(Arena *arena, size_t count, size_t size);
/* A terminated copy of `length` bytes. */
char *arena_text(Arena *arena, const char *text, size_t length);
void arena_free(Arena *arena);
