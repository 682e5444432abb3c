/* ---- The table: the body of an .lgt file, looked up in place.
 *
 * The obstacles are the other L, turned to be canonical, and the neutral pieces. Their number leads
 * through a tree of shared blocks to three values, which cover every placement of the mover's L.
 * Values are codes: 0 for a draw, or else the plies plus 1. ---- */

#define LGAME_ELLS_ 1
#define LGAME_DEPTH_ 1

static const LGAME_FLASH_ struct {
    lgame_mask ells[LGAME_ELLS_];     /* sorted */
    lgame_mask by_shape[LGAME_ELLS_]; /* in the order in which moves are tried */
    uint8_t turns[LGAME_ELLS_];       /* by L, the symmetry that makes it canonical */
    uint64_t firsts[LGAME_ELLS_];     /* by L, the number of the first obstacles that have it */
    uint8_t sources[8 * LGAME_AREA_]; /* by symmetry and square, the square that is turned to it */
    uint64_t binomials[(LGAME_AREA_ - 4) * (LGAME_NEUTRALS + 1)];
    uint8_t link_bits[LGAME_DEPTH_];
    uint64_t offsets[LGAME_DEPTH_ + 1]; /* of each level, and of the values */
    uint32_t root;
} lgame_table_ = {
{0}, {0}, {0}, {0}, {0}, {0}, {0}, {0}, 0 /* @insert table@ */
};

static const LGAME_FLASH_ uint8_t lgame_file_[] = {
0 /* @insert file@ */
};

static inline uint64_t lgame_read_(uint64_t offset, int bytes) {
    uint64_t number = 0;
    while (bytes-- > 0) number = number << 8 | (uint8_t)LGAME_READ_(lgame_file_[offset + (uint64_t)bytes]);
    return number;
}

/* The number of an L. Any other mask gets that of some L. */
static inline size_t lgame_ell_number_(lgame_mask mask) {
    size_t low = 0;
    for (size_t count = LGAME_ELLS_; count > 1; count -= count / 2) {
        if (LGAME_GET_(ells[low + count / 2]) <= mask) low += count / 2;
    }
    return low;
}

static inline lgame_mask lgame_turn_(lgame_mask mask, int symmetry) {
    uint64_t image = 0;
    for (int square = 0; square < LGAME_AREA_; square++) {
        image |= ((uint64_t)mask >> LGAME_GET_(sources[symmetry * LGAME_AREA_ + square]) & 1u) << square;
    }
    return (lgame_mask)image;
}

/* The code of a valid position. `only` gets the placement to try first for a best move, or 0. */
static inline uint32_t lgame_code_(lgame_position position, lgame_mask *only) {
    const size_t other = lgame_ell_number_(position.other);
    const int symmetry = LGAME_GET_(turns[other]);
    uint64_t number = LGAME_GET_(firsts[other]), node = LGAME_GET_(root);
    for (int square = 0, outside = 0, nth = 0; nth < LGAME_NEUTRALS; square++) {
        /* A branch on the piece would be mispredicted. */
        const int source = LGAME_GET_(sources[symmetry * LGAME_AREA_ + square]);
        const int is_neutral = position.neutrals >> source & 1;
        nth += is_neutral;
        number += (uint64_t)is_neutral * LGAME_GET_(binomials[outside * (LGAME_NEUTRALS + 1) + nth]);
        outside += !(position.other >> source & 1);
    }
    /* Block 0 is all drawn. */
    for (int level = 0; level < LGAME_DEPTH_ && node != 0; level++) {
        const uint8_t bits = LGAME_GET_(link_bits[level]);
        const uint64_t bit = (4 * node + (number >> 2 * (LGAME_DEPTH_ - 1 - level) & 3)) * bits;
        node = lgame_read_(LGAME_GET_(offsets[level]) + bit / 8, 5) >> bit % 8 & (((uint64_t)1 << bits) - 1);
    }
    const uint64_t values = LGAME_GET_(offsets[LGAME_DEPTH_]) + 6 * node, excepted = lgame_read_(values + 2, 2);
    *only = excepted == 0 ? 0 : lgame_turn_(LGAME_GET_(ells[excepted - 1]), LGAME_UNDO_(symmetry));
    if (*only != position.mover) return (uint32_t)lgame_read_(values, 2);
    *only = 0;
    return (uint32_t)lgame_read_(values + 4, 2);
}

static inline int lgame_is_valid_(lgame_position position) {
    const uint64_t ells = (uint64_t)position.mover | position.other;
    int neutrals = 0;
    LGAME_EACH_(rest, position.neutrals) neutrals++;
    return LGAME_GET_(ells[lgame_ell_number_(position.mover)]) == position.mover &&
           LGAME_GET_(ells[lgame_ell_number_(position.other)]) == position.other &&
           (position.mover & position.other) == 0 && (ells & position.neutrals) == 0 &&
           neutrals == LGAME_NEUTRALS && (uint64_t)position.neutrals >> (LGAME_AREA_ - 1) <= 1;
}

static inline int lgame_probe_masks(lgame_position position, lgame_value *out) {
    lgame_mask only;
    if (!lgame_is_valid_(position)) return 1;
    const uint32_t code = lgame_code_(position, &only);
    out->outcome = code == 0 ? LGAME_DRAW : code % 2 == LGAME_MISERE ? LGAME_WIN : LGAME_LOSS;
    out->plies = code == 0 ? -1 : (int)(code - 1);
    return 0;
}

typedef struct {
    uint32_t code;
    int takes_any;
    lgame_position found;
} lgame_search_;

static inline int lgame_achieves_(lgame_position after, void *state) {
    lgame_search_ *search = (lgame_search_ *)state;
    lgame_mask only;
    const uint32_t reply = lgame_code_(lgame_swap(after), &only);
    search->found = after;
    return search->takes_any || (reply == 0 ? 0 : reply + 1) == search->code;
}

/* Moves are tried with the mover's L canonical, so that symmetric positions get symmetric moves. */
static inline int lgame_best_move(lgame_position position, lgame_position *after) {
    if (!lgame_is_valid_(position)) return 1;
    const int symmetry = LGAME_GET_(turns[lgame_ell_number_(position.mover)]);
    const lgame_position turned = {lgame_turn_(position.mover, symmetry), lgame_turn_(position.other, symmetry),
                                   lgame_turn_(position.neutrals, symmetry)};
    lgame_mask only;
    lgame_search_ search = {lgame_code_(turned, &only), 0, {0, 0, 0}};
    /* Try the placement that the table names, then all of them. If no move achieves the code,
     * the table is wrong, and any legal move is taken. */
    for (; search.takes_any <= 1; search.takes_any += only == 0, only = 0) {
        for (size_t tried = 0; tried < LGAME_ELLS_; tried++) {
            const lgame_mask ell = LGAME_GET_(by_shape[tried]);
            if ((only != 0 && ell != only) || !lgame_visit_(turned, ell, 0, lgame_achieves_, &search)) continue;
            position.mover = lgame_turn_(search.found.mover, LGAME_UNDO_(symmetry));
            position.neutrals = lgame_turn_(search.found.neutrals, LGAME_UNDO_(symmetry));
            *after = position;
            return 0;
        }
    }
    return 1;
}
