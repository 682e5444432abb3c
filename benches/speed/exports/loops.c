/* Loops on lgame.h, and the same in plain C. ../exports.rs runs them. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "lgame.h"

enum { POSITIONS = 18368, ELLS = 48, PAIRS = 120, LOOKUPS = 1 << 20, ROUNDS = 5 };

static lgame_position all[POSITIONS], positions[LOOKUPS];
static lgame_value values[POSITIONS];
static uint16_t indices[LOOKUPS];
/* The baseline's table: the outcome by both Ls and the neutral pieces, and their numbers by mask. */
static int8_t outcomes[ELLS][ELLS][PAIRS];
static uint8_t numbers[1 << 16];

/* Counts the moves that do not lose. */
static long search(void) {
    long safe = 0;
    for (int i = 0; i < POSITIONS; i++) {
        lgame_position after[LGAME_MAX_MOVES];
        const int count = lgame_moves(positions[i], after);
        for (int move = 0; move < count; move++) {
            lgame_value reply;
            if (lgame_probe_masks(lgame_swap(after[move]), &reply) != 0) abort();
            safe += reply.outcome != LGAME_WIN;
        }
    }
    return safe;
}

static long plain_search(void) {
    long safe = 0;
    for (int i = 0; i < POSITIONS; i++) {
        const unsigned neutrals = positions[i].neutrals, fixed = positions[i].other | neutrals;
        for (int number = 0; number < ELLS; number++) {
            const unsigned ell = lgame_table_.ells[number];
            if ((ell & fixed) != 0 || ell == positions[i].mover) continue;
            const int8_t *replies = outcomes[numbers[positions[i].other]][number];
            safe += replies[numbers[neutrals]] != LGAME_WIN;
            for (unsigned from = neutrals; from != 0; from &= from - 1) {
                for (unsigned to = 0xffff ^ fixed ^ ell; to != 0; to &= to - 1) {
                    safe += replies[numbers[neutrals ^ (from & -from) ^ (to & -to)]] != LGAME_WIN;
                }
            }
        }
    }
    return safe;
}

static long probes(void) {
    long sum = 0;
    for (int i = 0; i < LOOKUPS; i++) {
        lgame_value value;
        if (lgame_probe_masks(positions[i], &value) != 0) abort();
        sum += value.outcome + value.plies;
    }
    return sum;
}

static long reads(void) {
    long sum = 0;
    for (int i = 0; i < LOOKUPS; i++) sum += values[indices[i]].outcome + values[indices[i]].plies;
    return sum;
}

static void fill_arrays(void) {
    int count = 0;
    for (int i = 0; i < ELLS * ELLS * PAIRS && count < POSITIONS; i++) {
        const int mover = i / PAIRS / ELLS, other = i / PAIRS % ELLS, pair = i % PAIRS;
        const lgame_position position = {lgame_table_.ells[mover], lgame_table_.ells[other],
                                         lgame_table_.neutrals[pair]};
        numbers[position.other] = (uint8_t)other;
        numbers[position.neutrals] = (uint8_t)pair;
        if (lgame_probe_masks(position, &values[count]) != 0) continue;
        outcomes[mover][other][pair] = (int8_t)values[count].outcome;
        all[count++] = position;
    }
    for (int i = 0; i < LOOKUPS; i++) {
        indices[i] = (uint16_t)(rand() % POSITIONS);
        positions[i] = all[indices[i]];
    }
}

int main(void) {
    char name[20];
    fill_arrays();
    if (search() != plain_search() || probes() != reads()) return 1;
    while (scanf("%19s", name) == 1) {
        /* Volatile, so that the compiler cannot reuse one round's sum for the next. */
        long (*volatile loop)(void) = strcmp(name, "search") == 0         ? search
                                      : strcmp(name, "plain_search") == 0 ? plain_search
                                      : strcmp(name, "probes") == 0       ? probes
                                                                          : reads;
        const clock_t start = clock();
        for (int round = 0; round < ROUNDS; round++) loop();
        printf("%.9f\n", (double)(clock() - start) / CLOCKS_PER_SEC / ROUNDS);
        fflush(stdout);
    }
    return 0;
}
