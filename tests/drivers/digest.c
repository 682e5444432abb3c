/* Sums up what lgame.h says of every STEPth position. It builds as C and C++, here and for an AVR,
 * where it prints to the serial port. */
#include "lgame.h"

#include <stdio.h>

#ifdef __AVR__
#include <avr/io.h>
#include <avr/sleep.h>

static void print(const char *text) {
    for (UCSR0B = 1 << TXEN0; *text != '\0'; UDR0 = (uint8_t)*text++) loop_until_bit_is_set(UCSR0A, UDRE0);
    /* This ends a simulation. */
    sleep_mode();
}
#else
static void print(const char *text) { fputs(text, stdout); }
#endif

static uint32_t sum, seen, probed;

static void add(uint64_t number) { sum = sum * 31 + (uint32_t)number + (uint32_t)(number >> 32); }

static void add_moves(lgame_position position) {
    static lgame_position after[LGAME_MAX_MOVES];
    for (int level = LGAME_EASY; level <= LGAME_PERFECT; level++) {
        if (lgame_choose(position, (lgame_level)level, sum, after) == 0) add(after[0].mover ^ after[0].neutrals);
    }
    for (int left = lgame_moves(position, after); left > 0; left--) {
        add(lgame_swap(after[left - 1]).other ^ after[left - 1].neutrals);
    }
}

static void add_position(lgame_position position) {
    char board[LGAME_BOARD_SIZE];
    lgame_entry entry;
    if (seen++ % STEP != 0) return;
    lgame_format(position, board);
    if (lgame_probe(board, &entry) != 0) return;
    add((uint32_t)(3 * entry.plies + entry.outcome + 4));
    for (const char *piece = entry.after; *piece != '\0'; piece++) add((uint8_t)*piece);
    if (probed++ % 97 == 0) add_moves(position);
}

/* Adds `left` more neutral pieces in every way, from the square `first` on. */
static void add_neutrals(lgame_position position, int left, int first) {
    if (left == 0) add_position(position);
    for (int square = first; left > 0 && square < LGAME_WIDTH * LGAME_HEIGHT; square++) {
        const lgame_mask bit = (lgame_mask)((lgame_mask)1 << square);
        const lgame_position more = {position.mover, position.other, (lgame_mask)(position.neutrals | bit)};
        if (((position.mover | position.other) & bit) == 0) add_neutrals(more, left - 1, square + 1);
    }
}

static lgame_mask nth_ell(size_t nth) { return LGAME_GET_(ells[nth]); }

int main(void) {
    char line[50];
    const size_t ells = sizeof lgame_table_.ells / sizeof(lgame_mask);
    for (size_t mover = 0; mover < ells; mover++) {
        for (size_t other = 0; other < ells; other++) {
            const lgame_position bare = {nth_ell(mover), nth_ell(other), 0};
            if ((bare.mover & bare.other) == 0) add_neutrals(bare, LGAME_NEUTRALS, 0);
        }
    }
    snprintf(line, sizeof line, "%lu positions give %lu;\n", (unsigned long)probed, (unsigned long)sum);
    print(line);
    return 0;
}
