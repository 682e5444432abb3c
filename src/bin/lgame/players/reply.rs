//! Tells a bot's answer from the other lines that it prints.

use lgame::notation::{ErrorKind, Notation};
use lgame::{Board, Move};

/// A legal answer, and the form that it came in.
#[derive(Clone, Copy)]
pub struct Reply {
    pub mv: Move,
    after: Board,
    is_board: bool,
    notation: Notation,
}

/// Reads a move, or the board after it, and says why if the move is illegal.
///
/// Gives `None` for a text that is no answer: no board and no move, the board that was asked, or
/// the `previous` answer in another form.
pub fn read_reply(
    board: Board,
    text: &str,
    previous: Option<Reply>,
    report_notation: Notation,
) -> Option<Result<Reply, String>> {
    let notation = Notation::of(text);
    let explain = |why| notation.illegal(why).to_string();
    let as_move = Move::parse(text, board.rules()).map_err(|error| error.kind());
    let as_board = Board::parse(text, board.rules());
    let is_board = as_board.is_ok();
    let is_retold = previous.is_some_and(|old| {
        (old.is_board, old.notation) != (is_board, notation)
            && (as_move == Ok(old.mv) || as_board == Ok(old.after))
    });
    // A progress bar or a line of stars is made of a board's symbols too.
    let has_both_ells = notation == Notation::Course || text.contains('#') && text.contains('*');
    let mv = match (as_move, as_board) {
        _ if is_retold || as_board == Ok(board) => return None,
        (Ok(mv), _) => Ok(mv),
        (_, Ok(after)) => board.move_to(after, report_notation),
        // These have the form of an answer, with pieces that no move could leave.
        (Err(ErrorKind::Move(why)), _) => Err(explain(why)),
        (Err(ErrorKind::Size), _) => Err("the foot of its L points off the board".to_owned()),
        (_, Err(error)) if matches!(error.kind(), ErrorKind::Pieces(_)) && has_both_ells => {
            Err(error.to_string())
        }
        _ => return None,
    };
    let reply = mv.and_then(|mv| {
        let after = board.play(mv).map_err(explain)?.swapped();
        Ok(Reply { mv, after, is_board, notation })
    });
    Some(reply.map_err(|why| format!("not a legal move: {why}")))
}
