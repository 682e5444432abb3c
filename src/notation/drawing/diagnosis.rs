//! Chooses the error message for a text that no reader could make a board of.

use super::rows::CellRows;
use super::{Symbols, roles};
use crate::game::board::Board;
use crate::game::rules::Rules;
use crate::notation::characters::characters;
use crate::notation::error::{ErrorKind, ParseError};
use crate::notation::expected::Expected;
use crate::notation::{has_ells, is_course_board};

/// A text has failed both as a plain board and as a drawing. Which was it meant to be?
pub(super) fn likelier(
    text: &str,
    plain: ParseError,
    drawn: ParseError,
    rows: &CellRows,
    rules: Rules,
) -> ParseError {
    let rows = rows.without_margins(rules);
    let cells = || rows.iter().take(rules.height().into()).copied().flatten();
    if drawn.needs_symbol() {
        if ["#", "*"].map(|ell| cells().filter(|cell| cell.text == ell).count()) != [4; 2] {
            return drawn;
        }
        // The Ls are `#` and `*`, so another symbol may be a typing error.
        let typo = cells().find_map(|cell| {
            let stray = cell.text.matches(|symbol| !"#*xX.".contains(symbol)).next()?;
            let message = "found {} in place of a square (#, *, x or .), \
                           or else the board is in other symbols, with the Ls '#' and '*'";
            Some(roles::error(ErrorKind::NeedsMover, message, [stray]).at(cell.location))
        });
        return typo.unwrap_or(plain);
    }
    let is_decorated =
        matches!(plain.kind(), ErrorKind::Character(_)) && cells().all(roles::is_standard);
    let has_direction = characters(text).any(|character| "NESWnesw".contains(character.meaning));
    if is_decorated && has_ells(text) {
        drawn.expecting(Expected::Board, rules)
    } else if is_course_board(text) && !has_direction && rows.iter().copied().flatten().count() >= 8
    {
        drawn
    } else {
        plain
    }
}

/// Another board size or number of neutral pieces under which the text is a board.
pub(super) fn fitting_rules(symbols: &Symbols, text: &str, rules: Rules) -> Option<Rules> {
    let splits: Vec<CellRows> =
        symbols.split(&super::without_captions(text), rules).ok()?.collect();
    let all_of_size = |(width, height): (u8, u8)| {
        let all = (0..=u8::MAX).map_while(move |count| Rules::new(width, height, count).ok());
        all.map(move |other| {
            other
                .with_misere(rules.is_misere())
                .with_forced_neutral(rules.is_neutral_forced())
                .with_sudden_death(rules.is_sudden_death())
        })
    };
    // Beside `#` and `*`, another symbol is more likely a typing error than a neutral piece.
    let may_ask = !symbols.expects_standard_symbols(text);
    let sizes = (2..=8).flat_map(|height| (2..=8).map(move |width| (width, height)));
    let drawn = [(rules.width(), rules.height())].into_iter().chain(sizes).find_map(|size| {
        let mut candidates = splits.iter().flat_map(|s| s.candidates(size.0.into(), size.1.into()));
        candidates.find_map(|squares| {
            all_of_size(size).find(|&other| match roles::board(&squares, symbols, other) {
                Ok(_) => true,
                Err(error) => may_ask && error.needs_symbol(),
            })
        })
    });
    let in_course_notation = || {
        let is_course = symbols.mover.is_none() && is_course_board(text);
        let mut all = all_of_size((4, 4)).take_while(|_| is_course);
        all.find(|&other| Board::parse(text, other).is_ok())
    };
    drawn.or_else(in_course_notation).filter(|&other| other != rules)
}
