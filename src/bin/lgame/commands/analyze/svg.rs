//! Draws a board, and its best move if wanted, as an SVG picture.

use std::fmt::{self, Formatter};

use lgame::notation::Notation;
use lgame::{Board, Entry, Piece, Square};

use crate::picture::board_labels;
use crate::sides::{as_seen, player_after};

const SQUARE: i32 = 60;
const MARGIN: i32 = 30;
/// Enough for the longest caption.
const MIN_WIDTH: i32 = 300;
const LINE_HEIGHT: i32 = 22;

// Blue and orange stay apart for most kinds of colour blindness, and the Ls are marked too.
const MOVER: &str = "#7fb2e8";
const MOVE: &str = "#0b3d91";
const OTHER: &str = "#f2a65a";
const INK: &str = "#333";

/// Prints as an SVG file.
pub struct Svg {
    /// The board to draw.
    pub board: Board,
    /// The plies that have led to it. Each player keeps one symbol and one colour.
    pub played: usize,
    /// The board's answer, to draw as the best move and two captions. `None` leaves it out.
    pub entry: Option<Entry>,
    /// How to label the rows and columns, and to write the move.
    pub notation: Notation,
}

impl fmt::Display for Svg {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [across, down] = self.size();
        let (mut width, mut height) = (across + 2 * MARGIN, down + 2 * MARGIN);
        if self.entry.is_some() {
            (width, height) = (width.max(MIN_WIDTH), height + 2 * LINE_HEIGHT);
        }
        let left = (across - width) / 2;
        let top = -MARGIN / 2;
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{left} {top} {width} {height}" role="img" font-family="sans-serif" font-size="16" text-anchor="middle" fill="{INK}">"#
        )?;
        let (seen, player) = (as_seen(self.played, self.board), player_after(self.played));
        match self.entry {
            Some(entry) => writeln!(f, "<title>{seen}: {entry} for {player}</title>"),
            None => writeln!(f, "<title>{seen}</title>"),
        }?;
        writeln!(
            f,
            r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="white"/>"#
        )?;
        self.grid(f)?;
        self.pieces(f)?;
        self.entry.map_or(Ok(()), |entry| self.answer(f, entry))?;
        writeln!(f, "</svg>")
    }
}

impl Svg {
    /// The best move, drawn on the board, and the two captions below it.
    fn answer(&self, f: &mut Formatter<'_>, entry: Entry) -> fmt::Result {
        let [across, down] = self.size();
        let verdict = format!("{} to move: {entry}", player_after(self.played));
        text(f, [across / 2, down + MARGIN + LINE_HEIGHT / 2], verdict)?;
        let below = [across / 2, down + MARGIN + LINE_HEIGHT * 3 / 2];
        match entry.best_move() {
            Some(best) => {
                let dashes =
                    format_args!(r#"stroke="{MOVE}" stroke-width="3" stroke-dasharray="8 5""#);
                self.outline(
                    f,
                    best.ell(),
                    18,
                    format_args!(r#"fill="{MOVE}" fill-opacity="0.15" {dashes}"#),
                )?;
                best.neutrals().try_for_each(|(from, to)| self.arrow(f, from, to))?;
                text(f, below, format_args!("Best move: {}", self.notation.mv(best)))
            }
            None => text(f, below, "No legal move"),
        }
    }

    fn size(&self) -> [i32; 2] {
        [self.board.rules().width(), self.board.rules().height()]
            .map(|side| SQUARE * i32::from(side))
    }

    fn centre(&self, square: Square) -> [i32; 2] {
        let row = self.board.rules().height() - 1 - square.rank();
        [square.file(), row].map(|steps| SQUARE * i32::from(steps) + SQUARE / 2)
    }

    fn grid(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [across, down] = self.size();
        let lines = |end: i32| (0..=end).step_by(SQUARE as usize);
        write!(f, r#"<path stroke="darkgray" stroke-linecap="square" d=""#)?;
        lines(across).try_for_each(|x| write!(f, "M{x} 0v{down}"))?;
        lines(down).try_for_each(|y| write!(f, "M0 {y}h{across}"))?;
        writeln!(f, r#""/>"#)?;
        let (columns, rows) = board_labels(self.notation, self.board.rules());
        for (label, x) in columns.zip(lines(across)) {
            text(f, [x + SQUARE / 2, down + MARGIN / 2], label)?;
        }
        rows.zip(lines(down))
            .try_for_each(|(label, y)| text(f, [-MARGIN / 2, y + SQUARE / 2], label))
    }

    fn pieces(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (piece, colour, mark) in [(Piece::Mover, MOVER, '#'), (Piece::Other, OTHER, '*')] {
            let ell = self.squares(piece);
            self.outline(
                f,
                [0, 1, 2, 3].map(|index| ell[index]),
                25,
                format_args!(r#"fill="{colour}""#),
            )?;
            ell.iter().try_for_each(|&square| text(f, self.centre(square), mark))?;
        }
        self.squares(Piece::Neutral).into_iter().try_for_each(|square| {
            let [x, y] = self.centre(square);
            writeln!(f, r#"<circle cx="{x}" cy="{y}" r="18" fill="gray"/>"#)
        })
    }

    fn squares(&self, piece: Piece) -> Vec<Square> {
        let all = (0..64).filter_map(|number| Square::new(number / 8, number % 8));
        all.filter(|&square| as_seen(self.played, self.board).piece_at(square) == Some(piece))
            .collect()
    }

    /// Draws an L whose edge is `reach` pixels from the centres of its squares.
    fn outline(
        &self,
        f: &mut Formatter<'_>,
        ell: [Square; 4],
        reach: i32,
        style: fmt::Arguments<'_>,
    ) -> fmt::Result {
        let (corner, [foot, arm]) = Square::corner_and_steps(ell);
        let [x, y] = self.centre(corner);
        let (toe, tip) = (SQUARE + reach, 2 * SQUARE + reach);
        write!(f, r#"<polygon {style} points=""#)?;
        for (along_foot, along_arm) in [
            (-reach, -reach),
            (toe, -reach),
            (toe, reach),
            (reach, reach),
            (reach, tip),
            (-reach, tip),
        ] {
            let step =
                |foot: i8, arm: i8| along_foot * i32::from(foot) + along_arm * i32::from(arm);
            write!(f, " {},{}", x + step(foot.0, arm.0), y - step(foot.1, arm.1))?;
        }
        writeln!(f, r#""/>"#)
    }

    fn arrow(&self, f: &mut Formatter<'_>, from: Square, to: Square) -> fmt::Result {
        let ([x, y], [to_x, to_y]) = (self.centre(from), self.centre(to));
        let (right, down) = (f64::from(to_x - x), f64::from(to_y - y));
        let length = (right * right + down * down).sqrt();
        let (shaft, cos, sin) = (length - 14.0, right / length, down / length);
        let turn = format_args!("matrix({cos:.3} {sin:.3} {:.3} {cos:.3} {x} {y})", 0.0 - sin);
        let stroke = format_args!(r#"stroke="{MOVE}" stroke-width="3""#);
        writeln!(
            f,
            r#"<circle cx="{to_x}" cy="{to_y}" r="18" fill="white" fill-opacity="0.7" {stroke} stroke-dasharray="8 5"/>"#
        )?;
        writeln!(
            f,
            r#"<path transform="{turn}" fill="{MOVE}" {stroke} d="M0 0H{shaft:.0}v-5l12 5l-12 5v-5"/>"#
        )
    }
}

/// Text around a point. No character that we write needs escaping.
fn text(f: &mut Formatter<'_>, [x, y]: [i32; 2], text: impl fmt::Display) -> fmt::Result {
    writeln!(f, r#"<text x="{x}" y="{}">{text}</text>"#, y + 6)
}
