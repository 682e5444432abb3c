/* ---- The classic table. One struct, with arrays padded to powers of two, keeps the probe short.
 * Most arrays are strings, in which ' ' stands for 0. ---- */

static const LGAME_FLASH_ struct {
    /* The masks of every L and of every two neutral pieces, and by hash their numbers. */
    uint16_t ells[48], neutrals[121];
    uint8_t ell_numbers[128], neutral_numbers[512 + 1];
    /* Of 8 symmetric positions one is stored. By L, 128 times the symmetry that leads to it, and
     * which of six images the L then has. By symmetry, the number of each image. */
    uint16_t symmetries[48];
    uint8_t classes[48], ell_images[8][64], neutral_images[8 * 128 + 1];
    /* By both Ls, the number of their stored pair; 82 if they overlap. */
    uint8_t pairs[48][64];
    /* By pair and neutral pieces: below '0' if they overlap, '0' a draw, else '1' plus the plies. */
    uint8_t values[83][128];
    /* By the other L's class, the rank of neutral pieces among those beside it. By that, the best
     * move and one for an L that is there already: the L, and the two squares that change. */
    uint8_t ranks[6][128], moves[6][66 * 4 + 1];
    int8_t outcomes[11]; /* by value */
} lgame_table_ = {
{0}, {0}, {0}, "", {0}, {0}, {""}, "", {""}, {""}, {""}, {""}, /* @insert table@ */
{0, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1}};

#define LGAME_DIGIT_(field) ((size_t)LGAME_GET_(field) - ' ')

static inline size_t lgame_ell_number_(uint32_t mask) {
    return LGAME_GET_(ell_numbers[(uint32_t)(mask * 0x639b8fu) >> 25]);
}

static inline size_t lgame_neutral_digit_(uint32_t mask) {
    return LGAME_GET_(neutral_numbers[(uint32_t)(mask * 0x765eabu) >> 23]);
}

static inline int lgame_probe_masks(lgame_position position, lgame_value *out) {
    const size_t mover = lgame_ell_number_(position.mover);
    if (LGAME_GET_(ells[mover]) != position.mover) return 1;
    const size_t other = lgame_ell_number_(position.other);
    if (LGAME_GET_(ells[other]) != position.other) return 1;
    const size_t neutrals = lgame_neutral_digit_(position.neutrals);
    if (LGAME_GET_(neutrals[neutrals - ' ']) != position.neutrals) return 1;
    const size_t pair = LGAME_DIGIT_(pairs[mover][other]), turn = LGAME_GET_(symmetries[mover]);
    const size_t image = LGAME_DIGIT_(neutral_images[turn + neutrals - ' ']), value = LGAME_GET_(values[pair][image]);
    if (value < '0') return 1;
    out->outcome = (lgame_outcome)(int8_t)LGAME_GET_(outcomes[value - '0']);
    out->plies = (int)value - '1';
    return 0;
}

static inline int lgame_best_move(lgame_position position, lgame_position *after) {
    lgame_value value;
    if (lgame_probe_masks(position, &value) != 0 || value.plies == 0) return 1;
    const size_t mover = lgame_ell_number_(position.mover), other = lgame_ell_number_(position.other);
    const size_t turn = LGAME_GET_(symmetries[other]) / 128u, undo = LGAME_UNDO_(turn), row = LGAME_GET_(classes[other]);
    const size_t image = LGAME_DIGIT_(neutral_images[128 * turn + lgame_neutral_digit_(position.neutrals) - ' ']);
    size_t at = 4 * LGAME_DIGIT_(ranks[row][image]);
    if (LGAME_GET_(moves[row][at]) == LGAME_GET_(ell_images[turn][mover])) at += 2;
    size_t ell = LGAME_DIGIT_(moves[row][at]), shift = LGAME_DIGIT_(moves[row][at + 1]);
    ell = LGAME_DIGIT_(ell_images[undo][ell]);
    shift = LGAME_DIGIT_(neutral_images[128 * undo + shift]);
    position.mover = LGAME_GET_(ells[ell]);
    position.neutrals ^= LGAME_GET_(neutrals[shift]);
    *after = position;
    return 0;
}
