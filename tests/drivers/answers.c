/* Prints what lgame.h says of each board on standard input, and the moves of those that follow
 * a '+'. After a '!' and a level it prints every move that the level may choose.
 * Compiles as C and as C++. */
#include "lgame.h"

#include <stdio.h>
#include <stdlib.h>

int rejects_bad_masks(void);

static int compare_boards(const void *a, const void *b) {
    return strcmp((const char *)a, (const char *)b);
}

static void print_moves(lgame_position position) {
    lgame_position *after = (lgame_position *)malloc(sizeof *after * LGAME_MAX_MOVES);
    char *boards = (char *)malloc((size_t)LGAME_MAX_MOVES * LGAME_BOARD_SIZE);
    if (!after || !boards) abort();
    const int count = lgame_moves(position, after);
    for (int i = 0; i < count; i++) lgame_format(after[i], boards + i * LGAME_BOARD_SIZE);
    qsort(boards, (size_t)count, LGAME_BOARD_SIZE, compare_boards);
    for (int i = 0; i < count; i++) printf(",%s", boards + i * LGAME_BOARD_SIZE);
    free(after);
    free(boards);
}

static void print_choices(const char *level_and_board) {
    static char boards[70][LGAME_BOARD_SIZE];
    static lgame_position after[LGAME_MAX_MOVES];
    const char initial = level_and_board[0];
    const lgame_level level =
        initial == 'e' ? LGAME_EASY : initial == 'm' ? LGAME_MEDIUM : initial == 'h' ? LGAME_HARD : LGAME_PERFECT;
    lgame_position position, chosen;
    if (lgame_parse(strchr(level_and_board, ' '), &position) != 0) abort();
    const int moves = lgame_moves(position, after), count = moves <= 70 ? moves : 1;
    for (int i = 0; i < count; i++) {
        if (lgame_choose(position, level, UINT32_MAX - (uint32_t)i, &chosen) != 0) abort();
        lgame_format(chosen, boards[i]);
    }
    qsort(boards, (size_t)count, LGAME_BOARD_SIZE, compare_boards);
    for (int i = 0; i < count; i++) {
        if (i == 0 || strcmp(boards[i], boards[i - 1]) != 0) printf(i == 0 ? "%s" : ",%s", boards[i]);
    }
    puts(count == 0 && lgame_choose(position, level, 0, &chosen) != 0 ? "-" : "");
}

int main(void) {
    char line[400], swapped[LGAME_BOARD_SIZE];
    printf("%s %d %d %d ", LGAME_RULES, LGAME_WIDTH, LGAME_HEIGHT, LGAME_NEUTRALS);
    printf("%d %d %d %s\n", LGAME_MISERE, LGAME_FORCED, LGAME_SUDDEN, LGAME_OPENING);
    while (fgets(line, sizeof line, stdin)) {
        if (line[0] == '!') {
            print_choices(line + 1);
            continue;
        }
        const char *board = line + (line[0] == '+');
        lgame_entry entry;
        lgame_position position;
        if (lgame_probe(board, &entry) != 0 || lgame_parse(board, &position) != 0) {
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
        printf("%s,%s", entry.after[0] ? entry.after : "-", swapped);
        if (board != line) print_moves(position);
        putchar('\n');
    }
    return rejects_bad_masks() ? 0 : 1;
}
