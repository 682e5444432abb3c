/* Fuzzes the board reader of lgame.h. docs/architecture.md has the command. */
#include <assert.h>
#include <stdlib.h>

#include "lgame.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *board = calloc(size + 1, 1);
    lgame_entry entry;
    if (!board) return 0;
    memcpy(board, data, size);
    if (lgame_probe(board, &entry) == 0 && entry.after[0] != '\0') {
        lgame_position after;
        lgame_value reply;
        if (lgame_parse(entry.after, &after) != 0) abort();
        if (lgame_probe_masks(lgame_swap(after), &reply) != 0) abort();
        assert((int)reply.outcome == -(int)entry.outcome);
    }
    free(board);
    return 0;
}
