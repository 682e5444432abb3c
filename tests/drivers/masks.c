/* A second file that includes lgame.h, twice, and tries the probe on masks with bad ones. */
#include "lgame.h"
#include "lgame.h"

int rejects_all_bad_masks(void);

static int count_valid(lgame_position *position, uint16_t *varied) {
    int valid = 0;
    lgame_value value;
    for (unsigned mask = 0; mask <= 0xffff; mask++) {
        *varied = (uint16_t)mask;
        valid += lgame_probe_masks(*position, &value) == 0;
    }
    return valid;
}

/* In the opening each L has 5 other places, and the neutral pieces have 28. */
int rejects_all_bad_masks(void) {
    const lgame_position opening = {0x0446, 0x6220, 0x8001};
    const lgame_position empty = {0, 0, 0};
    lgame_position a = opening, b = opening, c = opening, after[LGAME_MAX_MOVES];
    lgame_entry entry;
    return count_valid(&a, &a.mover) == 6 && count_valid(&b, &b.other) == 6 &&
           count_valid(&c, &c.neutrals) == 28 && lgame_moves(empty, after) == -1 &&
           lgame_best_move(empty, after) != 0 && lgame_probe(NULL, &entry) != 0;
}
