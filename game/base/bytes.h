/* Writing and reading bytes. Failure is sticky: write or read a whole message, then look at
 * `failed` once. A failed reader gives zeros. Numbers are 7 bits to the byte, low bits first. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A zeroed Writer grows on the heap, and needs writer_free. */
typedef struct {
    uint8_t *data;
    size_t length, capacity;
    bool fixed, failed;
} Writer;

typedef struct {
    const uint8_t *data;
    size_t length, position;
    bool failed;
} Reader;

/* A Writer that fails instead of growing. */
Writer writer_over(void *buffer, size_t capacity);
void writer_free(Writer *writer);
void write_bytes(Writer *writer, const void *bytes, size_t length);
void write_u8(Writer *writer, uint8_t value);
void write_uint(Writer *writer, uint64_t value);
void write_int(Writer *writer, int64_t value);
/* A length, then that many bytes. */
void write_blob(Writer *writer, const void *bytes, size_t length);
void write_text(Writer *writer, const char *text);

Reader reader_over(const void *bytes, size_t length);
size_t reader_left(const Reader *reader);
/* Every byte was read, and nothing failed. */
bool reader_finished(const Reader *reader);
void read_bytes(Reader *reader, void *out, size_t length);
uint8_t read_u8(Reader *reader);
/* A value outside its limits fails the reader. */
uint64_t read_uint(Reader *reader, uint64_t max);
int64_t read_int(Reader *reader, int64_t min, int64_t max);
/* A reader of the blob's bytes, which stay where they are. */
Reader read_blob(Reader *reader);
/* Text that does not fit fails the reader. What comes out is safe to print (text.h). */
void read_text(Reader *reader, char *out, size_t size);
