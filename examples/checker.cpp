// A testlib checker for the L Game, with the verdicts of `lgame judge`. Codeforces, Polygon and
// Luogu take a single source file, so put lgame.h in front of this one:
//
//     cat tables/lgame.h examples/checker.cpp > checker.cpp
#include "testlib.h"

#ifndef LGAME_H
#include "lgame.h"
#endif

#include <algorithm>
#include <string>
#include <vector>

namespace {

const size_t max_bytes = 64 * 1024;
// The contest's own limit, which holds for the 4x4 board.
const int max_characters = 64;

// Stops just past max_bytes.
std::string read_all(InStream &stream) {
    std::string text;
    while (text.size() <= max_bytes && !stream.eof()) text += stream.readChar();
    return text;
}

bool starts_character(char byte) { return (byte & 0xc0) != 0x80; }

void trim_end(std::string &text, const char *blanks) {
    text.erase(text.find_last_not_of(blanks) + 1);
}

// The lines without trailing blanks. LF, CRLF and CR each end a line.
std::vector<std::string> split_lines(std::string text) {
    trim_end(text, " \t\r\n");
    std::vector<std::string> lines;
    for (size_t start = 0; start < text.size();) {
        const size_t end = std::min(text.find_first_of("\r\n", start), text.size());
        lines.push_back(text.substr(start, end - start));
        trim_end(lines.back(), " \t");
        start = end + (text.compare(end, 2, "\r\n") == 0 ? 2 : 1);
    }
    return lines;
}

// The answer for a position that has no winning move to show.
std::vector<std::string> claim(lgame_outcome outcome) {
    if (outcome == LGAME_WIN) return {"No legal move", "Winning"};
    return {"No winning move", outcome == LGAME_DRAW ? "Draw" : "Losing"};
}

void judge_claim(const std::vector<std::string> &lines, const lgame_entry &entry) {
    if (entry.outcome == LGAME_WIN && entry.after[0] != '\0') {
        quitf(_wa, "there is a winning move, which leaves %s", entry.after);
    }
    const std::vector<std::string> right = claim(entry.outcome);
    quitf(lines == right ? _ok : _wa, "the answer is %s / %s", right[0].c_str(), right[1].c_str());
}

bool is_row(const std::string &line) {
    return line.size() == LGAME_WIDTH && line.find_first_not_of("#*x.") == std::string::npos;
}

bool is_move(const lgame_position &before, const lgame_position &after) {
    std::vector<lgame_position> moves(LGAME_MAX_MOVES);
    const int count = lgame_moves(before, moves.data());
    return std::any_of(moves.begin(), moves.begin() + count, [&](const lgame_position &move) {
        return move.mover == after.mover && move.other == after.other &&
               move.neutrals == after.neutrals;
    });
}

void judge_board(const std::vector<std::string> &lines, const lgame_position &before) {
    if (lines.size() != LGAME_HEIGHT || !std::all_of(lines.begin(), lines.end(), is_row)) {
        quitf(_pe, "expected %d lines of %d squares, or No winning move and then Draw or Losing",
              LGAME_HEIGHT, LGAME_WIDTH);
    }
    std::string board;
    for (const std::string &line : lines) board.append(line);
    lgame_position after = before;
    if (lgame_parse(board.c_str(), &after) != 0 || !is_move(before, after)) {
        quitf(_wa, "no legal move leaves this board");
    }
    lgame_value reply = {LGAME_DRAW, -1};
    lgame_probe_masks(lgame_swap(after), &reply);
    if (reply.outcome == LGAME_LOSS) quitf(_ok, "the move wins in %d plies", reply.plies + 1);
    quitf(_wa, "the move %s", reply.outcome == LGAME_DRAW ? "only draws" : "loses");
}

}  // namespace

int main(int argc, char *argv[]) {
    registerTestlibCmd(argc, argv);
    const std::string input = read_all(inf);
    lgame_position position = {0, 0, 0};
    lgame_entry entry = {LGAME_DRAW, -1, ""};
    if (lgame_parse(input.c_str(), &position) != 0 || lgame_probe(input.c_str(), &entry) != 0) {
        quitf(_fail, "the test is not a board of the rules %s", LGAME_RULES);
    }

    const std::string output = read_all(ouf);
    if (LGAME_WIDTH == 4 && LGAME_HEIGHT == 4 &&
        std::count_if(output.begin(), output.end(), starts_character) > max_characters) {
        quitf(_wa, "the output is longer than %d characters", max_characters);
    }
    if (output.size() > max_bytes) quitf(_pe, "the output is longer than 64 KiB");

    const std::vector<std::string> lines = split_lines(output);
    if (lines == claim(LGAME_DRAW) || lines == claim(LGAME_LOSS) ||
        (LGAME_MISERE && lines == claim(LGAME_WIN))) {
        judge_claim(lines, entry);
    } else {
        judge_board(lines, position);
    }
}
