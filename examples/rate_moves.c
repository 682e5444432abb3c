/* Counts how many of a board's moves win, draw and lose, with the probe on bit masks.
 *
 *     cc -I tables examples/rate_moves.c -o rate_moves && ./rate_moves "$BOARD"
 */
#include <stdio.h>

#include "lgame.h"

int main(int argc, char **argv) {
    lgame_position position, after[LGAME_MAX_MOVES];
    int wins = 0, draws = 0, losses = 0;
    if (lgame_parse(argc > 1 ? argv[1] : LGAME_OPENING, &position) != 0) {
        fputs("expected a board such as " LGAME_OPENING "\n", stderr);
        return 1;
    }
    const int count = lgame_moves(position, after);
    for (int i = 0; i < count; i++) {
        lgame_value opponent;
        if (lgame_probe_masks(lgame_swap(after[i]), &opponent) != 0) return 1;
        wins += opponent.outcome == LGAME_LOSS;
        draws += opponent.outcome == LGAME_DRAW;
        losses += opponent.outcome == LGAME_WIN;
    }
    printf("%d win, %d draw, %d lose\n", wins, draws, losses);
    return 0;
}
