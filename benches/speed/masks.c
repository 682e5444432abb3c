/* Prints the nanoseconds that a million lookups take, with the argument "probe" or "array". */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "lgame.h"

enum { POSITIONS = 18368, LOOKUPS = 1 << 20, ROUNDS = 21 };

static lgame_position all[POSITIONS], positions[LOOKUPS];
static lgame_value values[POSITIONS];
static uint16_t indices[LOOKUPS];

static long sum_of_probes(void) {
    long sum = 0;
    for (int i = 0; i < LOOKUPS; i++) {
        lgame_value value;
        if (lgame_probe_masks(positions[i], &value) != 0) abort();
        sum += value.outcome + value.plies;
    }
    return sum;
}

static long sum_of_reads(void) {
    long sum = 0;
    for (int i = 0; i < LOOKUPS; i++) sum += values[indices[i]].outcome + values[indices[i]].plies;
    return sum;
}

static long nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000L + now.tv_nsec;
}

int main(int argc, char **argv) {
    int count = 0;
    for (int i = 0; i < 48 * 48 * 120; i++) {
        const lgame_position position = {lgame_table_.ells[i / 120 / 48], lgame_table_.ells[i / 120 % 48],
                                         lgame_table_.neutrals[i % 120]};
        if (count < POSITIONS && lgame_probe_masks(position, &values[count]) == 0) all[count++] = position;
    }
    for (int i = 0; i < LOOKUPS; i++) {
        indices[i] = (uint16_t)(rand() % POSITIONS);
        positions[i] = all[indices[i]];
    }
    /* Volatile, so that the compiler cannot reuse one round's sum for the next. */
    long (*volatile sum)(void) = argc > 1 && strcmp(argv[1], "probe") == 0 ? sum_of_probes : sum_of_reads;
    const long expected = sum_of_reads(), start = nanoseconds();
    for (int round = 0; round < ROUNDS; round++) {
        if (sum() != expected) return 1;
    }
    printf("%ld\n", (nanoseconds() - start) / ROUNDS);
    return 0;
}
