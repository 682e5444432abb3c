//! Reads a program's reply to a board: a move, or the board after it.

use lgame::analysis::Verdict;
use lgame::notation::Notation;
use lgame::{Board, Move};

/// The error is `Malformed` if the reply is neither, and `WrongAnswer` if the move is illegal.
pub fn read_reply(board: Board, reply: &str, notation: Notation) -> Result<Move, Verdict> {
    let read = if reply.contains(['#', '*']) {
        Board::parse(reply, board.rules()).map(|after| board.move_to(after, notation))
    } else {
        let explain = |error| Notation::of(reply).illegal(error).to_string();
        Move::parse(reply, board.rules()).map(|mv| board.play(mv).map(|_| mv).map_err(explain))
    };
    read.map_err(|error| Verdict::Malformed(format!("neither a move nor a board: {error}")))?
        .map_err(|reason| Verdict::WrongAnswer(format!("not a legal move: {reason}")))
}
