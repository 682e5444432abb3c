//! Tells which symbol is which piece: the Ls by their shape, and the rest by their numbers.

use super::Symbols;
use super::cells::Cell;
use super::problem::Problem;
use crate::game::board::{Board, PositionError};
use crate::game::ell::Ell;
use crate::game::rules::Rules;
use crate::notation::error::{Cause, Fault};
use crate::notation::symbols::{Place, meaning};

/// The squares that have one symbol.
#[derive(Clone, Copy)]
struct Group<'a> {
    symbol: &'a str,
    mask: u64,
    place: Place,
}

/// One way to give the symbols their parts.
#[derive(Clone, Copy)]
struct Cast<'a> {
    mover: Group<'a>,
    other: Group<'a>,
    /// There is none if all free squares are empty cells.
    free: Option<Group<'a>>,
    neutrals: u64,
}

pub(super) fn is_own(cell: &Cell) -> bool {
    matches!(cell.text.as_str(), "#" | "*" | "x" | "X" | "." | "")
}

pub(super) fn board(squares: &[&Cell], symbols: &Symbols, rules: Rules) -> Result<Board, Fault> {
    let board = cast_board(squares, symbols, rules)?;
    // Where free squares have a symbol, a loose empty cell is likelier a square left out.
    let taken: u64 = board.masks().iter().sum();
    let free = || {
        squares.iter().enumerate().filter(|(bit, _)| taken >> bit & 1 == 0).map(|(_, cell)| cell)
    };
    match free().find(|cell| cell.is_loose).zip(free().find(|cell| !cell.text.is_empty())) {
        Some((loose, free)) => Err(Problem::LooseCell.about([free.text.as_str()]).at(loose.place)),
        None => Ok(board),
    }
}

fn cast_board(squares: &[&Cell], symbols: &Symbols, rules: Rules) -> Result<Board, Fault> {
    let groups = groups(squares);
    let named = |name: &Option<String>| name.as_deref().map(|name| find(&groups, name));
    let (mover, neutral) = (named(&symbols.mover), named(&symbols.neutral));
    let own = squares.iter().all(|cell| is_own(cell)).then(|| own_board(&groups, rules));
    let is_x = neutral.is_none_or(|found| found.is_some_and(|g| "xX".contains(g.symbol)));
    match (own.filter(|_| is_x), mover.map(|found| found.map(|group| group.symbol))) {
        (Some(Ok(board)), None | Some(Some("#"))) => return Ok(board),
        (Some(Ok(board)), Some(Some("*"))) => return Ok(board.swapped()),
        (Some(Err(error)), None) => {
            let is_other_alphabet = !matches!(error, PositionError::Neutrals { .. })
                && !casts(&groups, rules).is_empty();
            if !is_other_alphabet {
                return Err(Cause::Pieces(error).into());
            }
        }
        _ => {}
    }

    let mut casts = casts(&groups, rules);
    if let Some(Some(mover)) = mover
        && !is_ell(mover, rules)
    {
        let problem = Problem::MoverIsNoL(mover.mask.count_ones());
        return Err(problem.about([mover.symbol]).at(mover.place));
    }
    if casts.is_empty() {
        let ells = groups.iter().filter(|&&group| is_ell(group, rules));
        let problem = match ells.clone().count() {
            0 => Problem::NoL,
            1 => Problem::OneL,
            _ => Problem::NeutralCount(rules.neutrals()),
        };
        return Err(problem.about(ells.map(|group| group.symbol)).into());
    }
    if let (Some(name), Some(found)) = (&symbols.neutral, neutral) {
        casts.retain(|cast| found.is_some_and(|group| group.mask & cast.neutrals != 0));
        if casts.is_empty() {
            return Err(Problem::NotNeutral.about([name.as_str()]).into());
        }
    }
    let Some(Some(mover)) = mover else {
        let problem = if mover.is_some() { Problem::NoSuchMover } else { Problem::NeedsMover };
        return Err(problem.about(casts.iter().map(|cast| cast.mover.symbol)).into());
    };
    let ells: Vec<&str> = casts.iter().map(|cast| cast.mover.symbol).collect();
    casts.retain(|cast| cast.mover.mask == mover.mask);
    choose(&casts, neutral.is_some(), rules)
        .unwrap_or_else(|| Err(Problem::NoSuchMover.about(ells).into()))
}

/// The board of the one cast that is left, if any is.
fn choose(casts: &[Cast<'_>], knows_neutral: bool, rules: Rules) -> Option<Result<Board, Fault>> {
    let first = casts.first()?;
    let free = || casts.iter().filter_map(|cast| cast.free);
    if !knows_neutral && casts.iter().any(|cast| cast.neutrals != first.neutrals) {
        return Some(Err(Problem::NeedsNeutral.about(free().map(|group| group.symbol)).into()));
    }
    let mut dotted = casts.iter().filter(|cast| cast.free.is_some_and(|free| free.symbol == "."));
    let cast = match (casts, dotted.next(), dotted.next()) {
        ([only], ..) | (_, Some(only), None) => only,
        _ => return Some(Err(Problem::NeedsFree.about(free().map(|group| group.symbol)).into())),
    };
    let board = Board::from_masks(rules, cast.mover.mask, cast.other.mask, cast.neutrals);
    Some(board.map_err(|error| Cause::Pieces(error).into()))
}

/// The symbols in the order in which they first come. Empty cells have none.
fn groups<'a>(squares: &[&'a Cell]) -> Vec<Group<'a>> {
    let mut groups: Vec<Group<'a>> = Vec::new();
    for (bit, cell) in squares.iter().enumerate().filter(|(_, cell)| !cell.text.is_empty()) {
        match groups.iter_mut().find(|group| group.symbol == cell.text) {
            Some(group) => group.mask |= 1 << bit,
            None => groups.push(Group { symbol: &cell.text, mask: 1 << bit, place: cell.place }),
        }
    }
    groups
}

/// The symbol that a person means by `name`: itself, or else the only one that is like it, as
/// `R` is like `r` and `1.0` like `1`.
fn find<'a>(groups: &[Group<'a>], name: &str) -> Option<Group<'a>> {
    let plain = |text: &str| {
        let text = text.trim().trim_end_matches(".0").trim_matches(['.', '_', '\u{fe0f}']);
        text.chars().map(meaning).flat_map(char::to_lowercase).collect::<String>()
    };
    groups.iter().copied().find(|group| group.symbol == name).or_else(|| {
        let name = plain(name);
        let mut alike = groups.iter().filter(|g| !name.is_empty() && plain(g.symbol) == name);
        alike.next().copied().filter(|_| alike.next().is_none())
    })
}

fn own_board(groups: &[Group<'_>], rules: Rules) -> Result<Board, PositionError> {
    let mask = |of: &str| groups.iter().filter(|g| of.contains(g.symbol)).map(|g| g.mask).sum();
    Board::from_masks(rules, mask("#"), mask("*"), mask("xX"))
}

fn is_ell(group: Group<'_>, rules: Rules) -> bool {
    Ell::from_mask(rules.unpack(group.mask)).is_some()
}

/// Every cast that the shapes and the numbers allow.
fn casts<'a>(groups: &[Group<'a>], rules: Rules) -> Vec<Cast<'a>> {
    let ells = || groups.iter().copied().filter(|&group| is_ell(group, rules));
    let filled: u64 = groups.iter().map(|group| group.mask).sum();
    // Beside empty cells, most symbols are likelier neutral pieces too many than free squares.
    let has_empty_cells = filled.count_ones() < rules.area();
    let may_be_free =
        |group: &Group<'_>| !has_empty_cells || [".", "0", "-", "_"].contains(&group.symbol);
    let mut casts = Vec::new();
    for (mover, other) in ells().flat_map(|mover| ells().map(move |other| (mover, other))) {
        for free in groups.iter().copied().filter(may_be_free).map(Some).chain([None]) {
            let (ells, free_mask) = (mover.mask | other.mask, free.map_or(0, |group| group.mask));
            let neutrals = filled & !ells & !free_mask;
            let is_apart = mover.mask != other.mask && ells & free_mask == 0;
            if is_apart && neutrals.count_ones() == u32::from(rules.neutrals()) {
                casts.push(Cast { mover, other, free, neutrals });
            }
        }
    }
    casts
}
