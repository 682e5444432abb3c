//! Boards as other programs draw them: in any symbols, with brackets, frames and labels.
//!
//! `cells` cuts the text up, `sheet` finds the squares among the cells, and `pieces` gives each
//! symbol its part.

mod cells;
mod pieces;
pub(super) mod problem;
mod sheet;

use self::cells::Cut;
use self::problem::Problem;
use self::sheet::Sheet;
use super::error::{Cause, ErrorKind, Fault, ParseError, Subject};
use super::symbols::{is_blank, symbols};
use crate::game::board::Board;
use crate::game::rules::Rules;

/// Reads boards in any symbols, with brackets, quotes, commas, bars, frames or labels.
///
/// The Ls show by their shape, and the neutral pieces and free squares by their numbers. It never
/// guesses what cannot be seen, so the default reads only boards of `#`, `*`, `x` and `.`.
///
/// ```
/// use lgame::{Rules, notation::Symbols};
///
/// let text = "[[4,0,0,0],[1,2,2,2],[1,1,1,2],[0,0,0,4]]";
/// let mut symbols = Symbols::default();
/// assert!(symbols.parse(text, Rules::CLASSIC).is_err());
/// symbols.mover = Some("1".to_owned());
/// assert_eq!(symbols.parse(text, Rules::CLASSIC)?.to_string(), "x.../#***/###*/...x");
/// # Ok::<(), lgame::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbols {
    /// The character or word of the L that is to move.
    pub mover: Option<String>,
    /// That of a neutral piece, for boards where the numbers tie.
    pub neutral: Option<String>,
}

impl Symbols {
    /// Reads a board. Without a mover, it reads all that [`Board::parse`] does.
    ///
    /// # Errors
    ///
    /// Names the cause, and the [rules](ParseError::fitting_rules) that the board would fit.
    pub fn parse(&self, text: &str, rules: Rules) -> Result<Board, ParseError> {
        let plain = match self.mover.is_none().then(|| Board::parse(text, rules)) {
            Some(Ok(board)) => return Ok(board),
            Some(Err(error)) => Some(error),
            None => None,
        };
        let sheets = sheets(text, rules).map_err(|fault| plain.unwrap_or(error(fault, rules)))?;
        let (fault, sheet) = match self.best_reading(&sheets, rules) {
            Ok(board) => return Ok(board),
            Err(failed) => failed,
        };
        // The labels of a good drawing must not take the blame for what follows it.
        if plain.is_some_and(|plain| matches!(plain.kind(), ErrorKind::Character(_)))
            && let Some(surplus) = self.after_drawing(text, rules)
        {
            return Err(ParseError::new(surplus, Subject::Grid, rules));
        }
        let mut error = match plain {
            Some(plain) => choose_error(text, plain, fault, sheet, rules),
            None => error(fault, rules),
        };
        if !matches!(error.kind(), ErrorKind::NeedsMover | ErrorKind::NeedsNeutral) {
            error.fitting_rules = self.fitting_rules(text, &sheets, rules);
        }
        Err(error)
    }

    /// Whether a person who has typed this much may go on to complete a board.
    pub(crate) fn is_unfinished(&self, text: &str, rules: Rules) -> bool {
        let Err(error) = self.parse(text, rules) else { return false };
        // Even without a mover, the whole board is needed to name its Ls.
        let has_own_ells = self.expects_own(text);
        let lacks_rows = |sheet: &Sheet| {
            let is_own = || sheet.trimmed(rules).into_iter().flatten().all(pieces::is_own);
            sheet.fault(rules).is_some_and(Fault::is_unfinished) && (!has_own_ells || is_own())
        };
        match error.kind() {
            ErrorKind::Empty | ErrorKind::Unfinished => true,
            ErrorKind::NeedsMover | ErrorKind::NeedsNeutral => false,
            _ => sheets(text, rules).is_ok_and(|sheets| sheets.iter().any(lacks_rows)),
        }
    }

    /// The fault of a text whose first lines are a drawing, and no plain board.
    fn after_drawing(&self, text: &str, rules: Rules) -> Option<Fault> {
        let most_lines = 2 * usize::from(rules.height()) + 4;
        let ends: Vec<usize> =
            text.match_indices('\n').map(|(at, _)| at).take(most_lines).collect();
        let (drawing, _) =
            ends.iter().rev().map(|&end| text.split_at(end)).find(|(drawing, _)| {
                sheets(drawing, rules).is_ok_and(|sheets| self.best_reading(&sheets, rules).is_ok())
            })?;
        let lines = drawing.matches('\n').count() as u64 + 1;
        let next =
            symbols(text).find(|symbol| symbol.place.line > lines && !is_blank(symbol.meaning))?;
        Board::parse(drawing, rules).is_err().then(|| Cause::ExtraRow.at(next.place))
    }

    fn expects_own(&self, text: &str) -> bool {
        self.mover.is_none() && super::has_ells(text)
    }

    /// The board of the first sheet that has one, or else the fault of the most board-like sheet.
    fn best_reading<'a>(
        &self,
        sheets: &'a [Sheet],
        rules: Rules,
    ) -> Result<Board, (Fault, &'a Sheet)> {
        let mut nearest = None;
        for sheet in sheets {
            let candidates = sheet.boards(rules.width().into(), rules.height().into());
            let results: Vec<Result<Board, Fault>> =
                candidates.iter().map(|squares| pieces::board(squares, self, rules)).collect();
            let mut boards = results.iter().flatten();
            if let Some(&board) = boards.next() {
                let is_clear = boards.all(|&other| other == board);
                return if is_clear {
                    Ok(board)
                } else {
                    Err((Problem::Margins.about([]).into(), sheet))
                };
            }
            let mut faults = results.iter().filter_map(|result| result.err());
            let question = faults.clone().find(|fault| fault.is_question());
            let fault = question.or_else(|| sheet.fault(rules)).or_else(|| faults.next());
            let fault = fault.unwrap_or_else(|| Problem::Margins.about([]).into());
            let rank = (question.is_none(), results.is_empty(), sheet.misfit(rules));
            if nearest.is_none_or(|(best, _, _)| rank < best) {
                nearest = Some((rank, fault, sheet));
            }
        }
        Err(nearest.map(|(_, fault, sheet)| (fault, sheet)).expect("there are sheets"))
    }

    /// Other rules, with the same switches, under which the text is a board.
    fn fitting_rules(&self, text: &str, sheets: &[Sheet], rules: Rules) -> Option<Rules> {
        let sized = |(width, height): (u8, u8)| {
            let all = (0..=u8::MAX).map_while(move |count| Rules::new(width, height, count).ok());
            all.map(move |other| {
                other
                    .with_misere(rules.is_misere())
                    .with_forced_neutral(rules.is_neutral_forced())
                    .with_sudden_death(rules.is_sudden_death())
            })
        };
        // Beside `#` and `*`, another symbol is likelier a slip than one more neutral piece.
        let may_ask = !self.expects_own(text);
        let sizes = (2..=8).flat_map(|height| (2..=8).map(move |width| (width, height)));
        let drawn = [(rules.width(), rules.height())].into_iter().chain(sizes).find_map(|size| {
            let mut candidates = sheets.iter().flat_map(|s| s.boards(size.0.into(), size.1.into()));
            candidates.find_map(|squares| {
                sized(size).find(|&other| {
                    pieces::board(&squares, self, other)
                        .err()
                        .is_none_or(|f| may_ask && f.is_question())
                })
            })
        });
        let course = || {
            let is_course = self.mover.is_none() && super::is_course_board(text);
            sized((4, 4)).take_while(|_| is_course).find(|&other| Board::parse(text, other).is_ok())
        };
        drawn.or_else(course).filter(|&other| other != rules)
    }
}

fn sheets(text: &str, rules: Rules) -> Result<[Sheet; 4], Fault> {
    let visible = cells::visible(text)?;
    if super::first_meaning(text).is_none() {
        return Err(Cause::Empty.into());
    }
    Ok([Cut::Words, Cut::Characters, Cut::Spaces, Cut::Tabs]
        .map(|cut| Sheet::new(&visible, cut, rules)))
}

fn error(fault: Fault, rules: Rules) -> ParseError {
    ParseError::new(fault, Subject::Drawing, rules)
}

/// Without a mover, a text has failed both as a plain board and as a drawing. Which was it?
fn choose_error(
    text: &str,
    plain: ParseError,
    drawn: Fault,
    sheet: &Sheet,
    rules: Rules,
) -> ParseError {
    let rows = sheet.trimmed(rules);
    let cells = || rows.iter().copied().flatten();
    if drawn.is_question() {
        if ["#", "*"].map(|ell| cells().filter(|cell| cell.text == ell).count()) != [4; 2] {
            return error(drawn, rules);
        }
        let slip = cells().find_map(|cell| {
            let stray = cell.text.chars().find(|&symbol| !"#*xX.".contains(symbol))?;
            Some(Problem::StrayBesideOwn(stray).about(["#", "*"]).at(cell.place))
        });
        return slip.map_or(plain, |slip| error(slip, rules));
    }
    let is_decorated =
        matches!(plain.kind(), ErrorKind::Character(_)) && cells().all(pieces::is_own);
    let has_direction = symbols(text).any(|symbol| "NESWnesw".contains(symbol.meaning));
    if is_decorated && super::has_ells(text) {
        ParseError::new(drawn, Subject::Grid, rules)
    } else if super::is_course_board(text) && !has_direction && cells().count() >= 8 {
        error(drawn, rules)
    } else {
        plain
    }
}
