/* Prints what lgame.h says of each board on standard input. Compiles as C and as C++. */
#include "lgame.h"

#include <stdio.h>
#include <stdlib.h>

int rejects_all_bad_masks(void);

static int compare_boards(const void *a, const void *b) {
    return strcmp((const char *)a, (const char *)b);
}

static void print_moves(lgame_position position) {
    lgame_position after[LGAME_MAX_MOVES];
    char boards[LGAME_MAX_MOVES][LGAME_BOARD_SIZE];
    const int count = lgame_moves(position, after);
    for (int i = 0; i < count; i++) lgame_format(after[i], boards[i]);
    qsort(boards, (size_t)count, sizeof boards[0], compare_boards);
    for (int i = 0; i < count; i++) printf("%s%s", i ? " " : "", boards[i]);
    putchar('\n');
}

int main(void) {
    char line[100], swapped[LGAME_BOARD_SIZE];
    while (fgets(line, sizeof line, stdin)) {
        lgame_entry entry;
        lgame_position position;
        if (lgame_probe(line, &entry) != 0 || lgame_parse(line, &position) != 0) {
            puts("bad");
            continue;
        }
        printf("%s,", entry.outcome == LGAME_WIN ? "win" : entry.outcome == LGAME_LOSS ? "loss" : "draw");
        if (entry.plies == -1) {
            printf("-,");
        } else {
            printf("%d,", entry.plies);
        }
        lgame_format(lgame_swap(position), swapped);
        printf("%s,-,%s,", entry.after[0] ? entry.after : "-", swapped);
        print_moves(position);
    }
    return rejects_all_bad_masks() ? 0 : 1;
}
