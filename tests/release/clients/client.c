/* Prints all that lgame.h says about each board on standard input. */
#include "lgame.h"

#include <stdio.h>

static void show(lgame_position position) {
    char text[LGAME_BOARD_SIZE];
    lgame_format(position, text);
    printf(" %s", text);
}

static void describe(const char *board) {
    static lgame_position after[LGAME_MAX_MOVES];
    lgame_position position, best;
    lgame_entry entry;
    lgame_value value;
    if (lgame_parse(board, &position) != 0) {
        printf("bad %d\n", lgame_probe(board, &entry) != 0);
        return;
    }
    const lgame_position masks = {position.mover, position.other, position.neutrals};
    if (lgame_probe(board, &entry) != 0 || lgame_probe_masks(masks, &value) != 0) return;
    printf("%u %u %u ", (unsigned)masks.mover, (unsigned)masks.other, (unsigned)masks.neutrals);
    printf("%d %d [%s] ", (int)entry.outcome, entry.plies, entry.after);
    printf("%d %d", (int)value.outcome, value.plies);
    if (lgame_best_move(position, &best) == 0) show(best);
    show(lgame_swap(position));
    const int count = lgame_moves(position, after);
    for (int move = 0; move < count; move++) show(after[move]);
    putchar('\n');
}

int main(void) {
    lgame_position bad = {1, 2, 12}, after[LGAME_MAX_MOVES];
    const uint16_t *const fields[] = {&bad.mover, &bad.other, &bad.neutrals};
    const lgame_outcome outcomes[] = {LGAME_LOSS, LGAME_DRAW, LGAME_WIN};
    lgame_value value;
    char line[256];
    for (int i = 0; i < 3; i++) printf("%d %u ", (int)outcomes[i], (unsigned)*fields[i]);
    printf("%s %d %d\n", LGAME_OPENING, (int)LGAME_BOARD_SIZE, (int)LGAME_MAX_MOVES);
    printf("%d %d ", lgame_probe_masks(bad, &value) != 0, lgame_best_move(bad, after) != 0);
    printf("%d %d\n", lgame_moves(bad, after), lgame_parse(NULL, after) != 0);
    while (fgets(line, sizeof line, stdin)) describe(line);
    return 0;
}
