/* ---- The classic table, laid out for a probe of a few array reads. ---- */

/* One struct, with arrays padded to powers of two, keeps the probe's addressing short. */
static const struct {
    /* The masks of every L and of every two neutral pieces, and by hash their numbers. */
    uint16_t ells[48], neutrals[121];
    uint8_t ell_numbers[128], neutral_numbers[512];
    /* Of 8 symmetric positions one is stored. By the mover's L, 128 times the symmetry that leads
     * to it; by symmetry, each square's image, and ' ' plus each neutral number's image. */
    uint16_t symmetries[48];
    uint8_t square_images[8 * 16], neutral_images[8 * 128 + 1];
    /* By both Ls, '(' plus the number of their stored pair; pair 82 if they overlap. */
    uint8_t pairs[48][64];
    /* By pair and neutral pieces: '.' if they overlap, '0' a draw, else '1' plus the plies. */
    uint8_t values[83][128];
    /* The six images that the other L is turned to for a move, and by L the number of its own. */
    uint16_t standing[6];
    uint8_t standing_numbers[48];
    /* By that, for any neutral pieces beside it, the best move and one for an L that is there
     * already: '(' plus the L, then ' ' plus the number of the two squares that change, or 120. */
    uint8_t moves[6][66 * 4 + 1];
    int8_t outcomes[11]; /* by value: the mover wins if the plies are odd */
} lgame_table_ = {
{0}, {0}, {0}, {0}, {0}, {0}, "", {""}, {""}, {0}, {0}, {""}, /* @insert table@ */
{0, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1}};

static inline size_t lgame_ell_number_(uint32_t mask) {
    return lgame_table_.ell_numbers[(uint32_t)(mask * 0x639b8fu) >> 25];
}

static inline size_t lgame_neutral_number_(uint32_t mask) {
    return lgame_table_.neutral_numbers[(uint32_t)(mask * 0x765eabu) >> 23];
}

static inline int lgame_probe_masks(lgame_position position, lgame_value *out) {
    const size_t mover = lgame_ell_number_(position.mover);
    if (lgame_table_.ells[mover] != position.mover) return 1;
    const size_t other = lgame_ell_number_(position.other);
    if (lgame_table_.ells[other] != position.other) return 1;
    const size_t neutrals = lgame_neutral_number_(position.neutrals);
    if (lgame_table_.neutrals[neutrals] != position.neutrals) return 1;
    const size_t pair = lgame_table_.pairs[mover][other];
    const size_t image = lgame_table_.neutral_images[lgame_table_.symmetries[mover] + neutrals];
    const size_t value = lgame_table_.values[pair - '('][image - ' '];
    if (value == '.') return 1;
    out->outcome = (lgame_outcome)lgame_table_.outcomes[value - '0'];
    out->plies = (int)value - '1';
    return 0;
}

static inline lgame_mask lgame_turn_back_(lgame_mask image, size_t symmetry) {
    uint32_t mask = 0;
    for (size_t square = 0; square < 16; square++) {
        mask |= ((uint32_t)image >> lgame_table_.square_images[symmetry / 8 + square] & 1) << square;
    }
    return (lgame_mask)mask;
}

static inline int lgame_best_move(lgame_position position, lgame_position *after) {
    lgame_value value;
    if (lgame_probe_masks(position, &value) != 0 || value.plies == 0) return 1;
    const size_t other = lgame_ell_number_(position.other), symmetry = lgame_table_.symmetries[other];
    const size_t standing = lgame_table_.standing_numbers[other];
    const int image = lgame_table_.neutral_images[symmetry + lgame_neutral_number_(position.neutrals)] - ' ';
    const uint8_t *move = lgame_table_.moves[standing];
    for (int before = 0; before < image; before++) {
        if ((lgame_table_.neutrals[before] & lgame_table_.standing[standing]) == 0) move += 4;
    }
    if (lgame_turn_back_(lgame_table_.ells[move[0] - '('], symmetry) == position.mover) move += 2;
    position.mover = lgame_turn_back_(lgame_table_.ells[move[0] - '('], symmetry);
    position.neutrals ^= lgame_turn_back_(lgame_table_.neutrals[move[1] - ' '], symmetry);
    *after = position;
    return 0;
}
