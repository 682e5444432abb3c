/* A second file that includes lgame.h, twice, and tries the probe on masks with bad ones. */
#include "lgame.h"
#include "lgame.h"

int rejects_bad_masks(void);

/* The probe must take just the masks that come back from their own text. */
static int is_judged_right(lgame_position position) {
    char text[LGAME_BOARD_SIZE];
    lgame_position read = {0, 0, 0}, after;
    lgame_value value;
    lgame_format(position, text);
    const int is_valid = lgame_parse(text, &read) == 0 && read.mover == position.mover &&
                         read.other == position.other && read.neutrals == position.neutrals;
    if (is_valid) return lgame_probe_masks(position, &value) == 0;
    return lgame_probe_masks(position, &value) != 0 && lgame_best_move(position, &after) != 0 &&
           lgame_choose(position, LGAME_HARD, 0, &after) != 0;
}

/* Tries every value of the low 16 bits of a mask, and every change of one or two bits. */
static int survives_changes(lgame_position *position, lgame_mask *varied) {
    const lgame_mask kept = *varied;
    const int bits = 8 * (int)sizeof kept;
    int is_right = 1;
    for (uint32_t low = 0; low <= 0xffff; low++) {
        *varied = (lgame_mask)(kept ^ low);
        is_right &= is_judged_right(*position);
    }
    for (int pair = 0; pair < bits * bits; pair++) {
        *varied = (lgame_mask)(kept ^ ((uint64_t)1 << pair / bits | (uint64_t)1 << pair % bits));
        is_right &= is_judged_right(*position);
    }
    *varied = kept;
    return is_right;
}

int rejects_bad_masks(void) {
    static lgame_position after[LGAME_MAX_MOVES];
    const lgame_position empty = {0, 0, 0};
    lgame_position position;
    lgame_entry entry;
    return lgame_parse(LGAME_OPENING, &position) == 0 && survives_changes(&position, &position.mover) &&
           survives_changes(&position, &position.other) && survives_changes(&position, &position.neutrals) &&
           lgame_moves(empty, after) == -1 && lgame_probe(NULL, &entry) != 0;
}
