//! The lines of the `moves` protocol: the board that a bot is sent, and its reply.

use lgame::notation::{ErrorKind, Notation};
use lgame::{Board, Move, Piece, Square};

/// A board as a bot reads it.
pub fn board_line(board: Board, notation: Notation) -> String {
    if notation != Notation::Course {
        return board.to_string();
    }
    let squares = |piece| {
        let from_the_top = (0..16).filter_map(|index| Square::new(index % 4, 3 - index / 4));
        from_the_top.filter(move |&square| board.piece_at(square) == Some(piece))
    };
    // An L is written as the move that puts it there.
    let ell = |piece| {
        let squares = Vec::from_iter(squares(piece)).try_into().expect("an L has four squares");
        notation.mv(Move::new(squares, None).expect("they make an L"))
    };
    let neutrals: String = squares(Piece::Neutral)
        .map(|square| format!("{} {} ", square.file() + 1, 4 - square.rank()))
        .collect();
    format!("{} {neutrals}{}", ell(Piece::Mover), ell(Piece::Other))
}

/// Reads a move, or the board after it, and says why if the move is illegal.
/// Gives `None` for a text that is no board and no move.
pub fn read_reply(board: Board, text: &str, notation: Notation) -> Option<Result<Move, String>> {
    let explain = |why| Notation::of(text).illegal(why).to_string();
    let as_move = Move::parse(text, board.rules()).map_err(|error| error.kind());
    let reply = match (as_move, Board::parse(text, board.rules())) {
        (Ok(mv), _) => board.play(mv).map(|_| mv).map_err(explain),
        (_, Ok(after)) => board.move_to(after, notation),
        // These have the form of a reply, with pieces that no move could leave.
        (Err(ErrorKind::Move(why)), _) => Err(explain(why)),
        (Err(ErrorKind::Size), _) => Err("the foot of its L points off the board".to_owned()),
        (_, Err(error)) if matches!(error.kind(), ErrorKind::Pieces(_)) && !is_rule(text) => {
            Err(error.to_string())
        }
        _ => return None,
    };
    Some(reply.map_err(|why| format!("not a legal move: {why}")))
}

/// Whether the text is one symbol over and over, as a line of stars in a banner is.
fn is_rule(text: &str) -> bool {
    let mut symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
    symbols.next().is_some_and(|first| symbols.all(|symbol| symbol == first))
}
