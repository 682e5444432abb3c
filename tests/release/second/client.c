/* Prints all that the lgame.h of any rule set says about each board on standard input. */
#include "lgame.h"

#include <stdio.h>

static void show(lgame_position position) {
    const lgame_mask masks[] = {position.mover, position.other, position.neutrals};
    for (int i = 0; i < 3; i++) printf(" %llx", (unsigned long long)masks[i]);
}

int main(void) {
    static lgame_position after[LGAME_MAX_MOVES];
    char line[256], text[LGAME_BOARD_SIZE];
    printf("%s %s %d %d %d ", LGAME_RULES, LGAME_OPENING, LGAME_WIDTH, LGAME_HEIGHT, LGAME_NEUTRALS);
    printf("%d %d %d ", LGAME_MISERE, LGAME_FORCED, LGAME_SUDDEN);
    printf("%d %d %ld\n", (int)sizeof(lgame_mask), (int)LGAME_BOARD_SIZE, (long)LGAME_MAX_MOVES);
    while (fgets(line, sizeof line, stdin)) {
        lgame_position position;
        lgame_entry entry;
        lgame_value value;
        if (lgame_parse(line, &position) != 0) {
            printf("bad %d\n", lgame_probe(line, &entry) != 0);
            continue;
        }
        if (lgame_probe(line, &entry) != 0 || lgame_probe_masks(position, &value) != 0) return 1;
        lgame_format(lgame_swap(position), text);
        printf("%s %d %d [%s] ", text, (int)entry.outcome, entry.plies, entry.after);
        printf("%d %d", (int)value.outcome, value.plies);
        if (lgame_best_move(position, after) == 0) show(after[0]);
        const int count = lgame_moves(position, after);
        for (int move = 0; move < count; move++) show(after[move]);
        putchar('\n');
    }
    return 0;
}
