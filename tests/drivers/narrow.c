/* Calls every function of lgame.h, and needs no C library, so it builds for any target. */
#include "lgame.h"

/* Sums up all that the header says of a board. */
uint32_t digest(const char *board);

static uint32_t add_board(uint32_t sum, const char *board) {
    while (*board != '\0') sum = sum * 31 + (uint8_t)*board++;
    return sum;
}

uint32_t digest(const char *board) {
    static lgame_position after[LGAME_MAX_MOVES];
    lgame_position position;
    lgame_entry entry;
    if (lgame_parse(board, &position) != 0 || lgame_probe(board, &entry) != 0) return 0;
    uint32_t sum = add_board((uint32_t)(3 * entry.plies + entry.outcome + 4), entry.after);
    if (lgame_choose(position, LGAME_HARD, sum, after) == 0) sum += (uint32_t)(after[0].mover ^ after[0].neutrals);
    const int count = lgame_moves(position, after);
    for (int move = 0; move < count; move++) {
        lgame_format(lgame_swap(after[move]), entry.after);
        sum = add_board(sum, entry.after);
    }
    return sum;
}
