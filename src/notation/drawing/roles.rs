//! Works out what each symbol of a drawing stands for.
//!
//! A symbol whose squares form an L may be a player. The rest must make the right number of
//! neutral pieces, and at most one symbol for the free squares.

use super::Symbols;
use super::cells::Cell;
use crate::game::board::{Board, PositionError};
use crate::game::ell::Ell;
use crate::game::rules::Rules;
use crate::notation::characters::{Location, meaning};
use crate::notation::error::{ErrorKind, ParseError};
use crate::notation::escaped::Escaped;

/// A symbol of the drawing, the squares that have it, and where the first of them stands.
#[derive(Clone, Copy)]
struct Symbol<'a> {
    text: &'a str,
    mask: u64,
    location: Location,
}

/// One way to say which symbol stands for what.
#[derive(Clone, Copy)]
struct Roles<'a> {
    mover: Symbol<'a>,
    other: Symbol<'a>,
    /// There is none if all free squares are empty cells.
    free: Option<Symbol<'a>>,
    neutrals: u64,
}

/// Whether a cell is empty or has one of the symbols that lgame itself prints.
pub(super) fn is_standard(cell: &Cell) -> bool {
    matches!(cell.text.as_str(), "#" | "*" | "x" | "X" | "." | "")
}

pub(super) fn board(
    squares: &[&Cell],
    symbols: &Symbols,
    rules: Rules,
) -> Result<Board, ParseError> {
    let board = assign_roles(squares, symbols, rules)?;
    // Where free squares have a symbol, a stray empty cell is more likely a forgotten square.
    let taken: u64 = board.masks().iter().sum();
    let free = || {
        squares.iter().enumerate().filter(|(bit, _)| taken >> bit & 1 == 0).map(|(_, cell)| cell)
    };
    match free().find(|cell| cell.may_be_typo).zip(free().find(|cell| !cell.text.is_empty())) {
        Some((empty, free)) => {
            let message = "a square is missing here: the other free squares are written as {}";
            Err(error(ErrorKind::Symbols, message, [free.text.as_str()]).at(empty.location))
        }
        None => Ok(board),
    }
}

fn assign_roles(squares: &[&Cell], symbols: &Symbols, rules: Rules) -> Result<Board, ParseError> {
    let used = used_symbols(squares);
    let named = |name: &Option<String>| name.as_deref().map(|name| find(&used, name));
    let (mover, neutral) = (named(&symbols.mover), named(&symbols.neutral));
    let mut choices = possible_roles(&used, rules);

    let is_neutral_x = neutral.is_none_or(|found| found.is_some_and(|s| "xX".contains(s.text)));
    if is_neutral_x && squares.iter().all(|cell| is_standard(cell)) {
        match (standard_board(&used, rules), mover) {
            (Ok(board), None | Some(Some(Symbol { text: "#", .. }))) => return Ok(board),
            (Ok(board), Some(Some(Symbol { text: "*", .. }))) => return Ok(board.swapped()),
            (Err(wrong), None)
                if choices.is_empty() || matches!(wrong, PositionError::Neutrals { .. }) =>
            {
                return Err(ParseError::pieces(wrong));
            }
            // Our symbols may stand for other things here.
            _ => {}
        }
    }
    if let Some(Some(mover)) = mover
        && !is_ell(mover, rules)
    {
        let message = "the squares with the mover's symbol {} do not form an L";
        return Err(error(ErrorKind::Symbols, message, [mover.text]).at(mover.location));
    }
    if choices.is_empty() {
        let ells = used.iter().filter(|&&symbol| is_ell(symbol, rules));
        let message = match ells.clone().count() {
            0 => "no symbol forms an L",
            1 => "only {} forms an L",
            _ => "the Ls are {}, but the other symbols give the wrong number of neutral pieces",
        };
        return Err(error(ErrorKind::Symbols, message, ells.map(|symbol| symbol.text)));
    }
    if let (Some(name), Some(found)) = (&symbols.neutral, neutral) {
        choices.retain(|roles| found.is_some_and(|symbol| symbol.mask & roles.neutrals != 0));
        if choices.is_empty() {
            let message = "{} cannot be the symbol of this board's neutral pieces";
            return Err(error(ErrorKind::Symbols, message, [name.as_str()]));
        }
    }
    let ells: Vec<&str> = choices.iter().map(|roles| roles.mover.text).collect();
    let Some(mover) = mover else {
        let message = "the Ls are {}, and nothing shows which one moves";
        return Err(error(ErrorKind::NeedsMover, message, ells));
    };
    choices.retain(|roles| mover.is_some_and(|mover| mover.mask == roles.mover.mask));
    if choices.is_empty() {
        let message = "the mover's symbol is neither L: the Ls are {}";
        return Err(error(ErrorKind::NeedsMover, message, ells));
    }
    choose(&choices, neutral.is_some(), rules)
}

/// The board of the one choice that is meant. All of the choices have the same mover.
fn choose(choices: &[Roles<'_>], knows_neutral: bool, rules: Rules) -> Result<Board, ParseError> {
    let free = || choices.iter().filter_map(|roles| roles.free).map(|symbol| symbol.text);
    if !knows_neutral && choices.iter().any(|roles| roles.neutrals != choices[0].neutrals) {
        let message = "{} are on equally many squares, so nothing shows which are neutral pieces";
        return Err(error(ErrorKind::NeedsNeutral, message, free()));
    }
    let mut likely = choices.to_vec();
    if likely.len() > 1 {
        likely.retain(|roles| roles.free.is_some_and(|free| free.text == "."));
    }
    let [roles] = likely[..] else {
        let message = "any of {} may be the free squares, so write those as '.'";
        return Err(error(ErrorKind::Symbols, message, free()));
    };
    Board::from_masks(rules, roles.mover.mask, roles.other.mask, roles.neutrals)
        .map_err(ParseError::pieces)
}

/// An error whose message lists these symbols, each once: `'a', 'b' and 'c'`.
pub(super) fn error<'a>(
    kind: ErrorKind,
    message: &'static str,
    symbols: impl IntoIterator<Item = &'a str>,
) -> ParseError {
    let mut quoted: Vec<String> = Vec::new();
    for symbol in symbols.into_iter().map(|symbol| format!("'{}'", Escaped(symbol))) {
        if !quoted.contains(&symbol) {
            quoted.push(symbol);
        }
    }
    let last = quoted.pop().unwrap_or_default();
    let list = if quoted.is_empty() { last } else { format!("{} and {last}", quoted.join(", ")) };
    ParseError::new(kind, message).naming(list)
}

/// The symbols in the order in which they first come. Empty cells have none.
fn used_symbols<'a>(squares: &[&'a Cell]) -> Vec<Symbol<'a>> {
    let mut used: Vec<Symbol<'a>> = Vec::new();
    for (bit, cell) in squares.iter().enumerate().filter(|(_, cell)| !cell.text.is_empty()) {
        match used.iter_mut().find(|symbol| symbol.text == cell.text) {
            Some(symbol) => symbol.mask |= 1 << bit,
            None => used.push(Symbol { text: &cell.text, mask: 1 << bit, location: cell.location }),
        }
    }
    used
}

/// The symbol that a person means by `name`: itself, or else the only one that is like it, as
/// `R` is like `r` and `1.0` or `1.000e+00` like `1`.
fn find<'a>(used: &[Symbol<'a>], name: &str) -> Option<Symbol<'a>> {
    let plain = |text: &str| {
        let text = text.trim().trim_matches(['_', '\u{fe0f}']);
        let text: String = text.chars().map(meaning).flat_map(char::to_lowercase).collect();
        text.parse::<f64>().map_or_else(|_| text.trim_matches('.').to_owned(), |it| it.to_string())
    };
    used.iter().copied().find(|symbol| symbol.text == name).or_else(|| {
        let name = plain(name);
        let mut alike = used.iter().filter(|s| !name.is_empty() && plain(s.text) == name);
        alike.next().copied().filter(|_| alike.next().is_none())
    })
}

fn standard_board(used: &[Symbol<'_>], rules: Rules) -> Result<Board, PositionError> {
    let mask = |of: &str| used.iter().filter(|s| of.contains(s.text)).map(|s| s.mask).sum();
    Board::from_masks(rules, mask("#"), mask("*"), mask("xX"))
}

fn is_ell(symbol: Symbol<'_>, rules: Rules) -> bool {
    Ell::from_mask(rules.unpack(symbol.mask)).is_some()
}

/// Every choice of roles that gives two Ls and the right number of neutral pieces.
fn possible_roles<'a>(used: &[Symbol<'a>], rules: Rules) -> Vec<Roles<'a>> {
    let ells = || used.iter().copied().filter(|&symbol| is_ell(symbol, rules));
    let filled: u64 = used.iter().map(|symbol| symbol.mask).sum();
    // If some free squares are empty cells, only a typical filler can stand for the others.
    let has_empty_cells = filled.count_ones() < rules.area();
    let may_be_free =
        |symbol: &Symbol<'_>| !has_empty_cells || [".", "0", "-", "_"].contains(&symbol.text);
    let mut choices = Vec::new();
    for (mover, other) in ells().flat_map(|mover| ells().map(move |other| (mover, other))) {
        for free in used.iter().copied().filter(may_be_free).map(Some).chain([None]) {
            let (ells, free_mask) = (mover.mask | other.mask, free.map_or(0, |symbol| symbol.mask));
            let neutrals = filled & !ells & !free_mask;
            let is_apart = mover.mask != other.mask && ells & free_mask == 0;
            if is_apart && neutrals.count_ones() == u32::from(rules.neutrals()) {
                choices.push(Roles { mover, other, free, neutrals });
            }
        }
    }
    choices
}
