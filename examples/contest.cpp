// A solution to BalticOI 2002's L Game. For an online judge, paste lgame.h in place of its include.
//
//     c++ -I tables examples/contest.cpp -o contest && ./contest < board.txt
#include <algorithm>
#include <iostream>
#include <iterator>
#include <string>

#include "lgame.h"

int main() {
    const std::string board(std::istreambuf_iterator<char>(std::cin), {});
    lgame_entry entry;
    if (lgame_probe(board.c_str(), &entry) != 0) {
        std::cerr << "expected a board such as " LGAME_OPENING "\n";
        return 1;
    }
    if (entry.outcome == LGAME_WIN) {
        std::string after = entry.after;
        std::replace(after.begin(), after.end(), '/', '\n');
        std::cout << after << '\n';
    } else {
        std::cout << "No winning move\n" << (entry.outcome == LGAME_DRAW ? "Draw\n" : "Losing\n");
    }
}
