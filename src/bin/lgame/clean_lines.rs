//! The fast path of `batch`: classic boards that are written as they print, one a line.
//!
//! It keeps eight bytes for each position, and puts the output together from those. Keeping whole
//! output lines is slower, since they do not fit the processor's cache.

use std::num::NonZeroU8;

use lgame::{Entry, Outcome, Position, Square, Table};

/// Such as `x##./.*#./.*#./.**x`.
type BoardText = [u8; 19];

const LINES_AT_ONCE: usize = 256;
const MAX_OUTPUT_LINE: usize = 64;

/// An entry, ready to print. Squares are their offsets in a board's text.
#[derive(Clone, Copy)]
struct Note {
    /// The plies as a digit, or `-` in a draw.
    plies: NonZeroU8,
    outcome: Outcome,
    ell: [u8; 4],
    /// The same square twice if no neutral piece moves.
    neutral: [u8; 2],
}

pub struct CleanLines<'a> {
    table: &'a Table,
    /// By position number, filled as the positions turn up.
    notes: Vec<Option<Note>>,
    pending: Vec<(BoardText, Note)>,
    output: Vec<u8>,
    output_length: usize,
}

impl CleanLines<'_> {
    pub fn new(table: &Table) -> CleanLines<'_> {
        let (notes, output) =
            (vec![None; Position::COUNT], vec![0; LINES_AT_ONCE * MAX_OUTPUT_LINE]);
        CleanLines { table, notes, pending: Vec::new(), output, output_length: 0 }
    }

    /// Answers some of the clean lines that `text` starts with. Gives their bytes and their number.
    pub fn answer(&mut self, text: &[u8]) -> (usize, usize) {
        // All lookups come before all printing, so that their cache misses overlap.
        let mut rest = text;
        self.pending.clear();
        while self.pending.len() < LINES_AT_ONCE
            && let Some((board, [b'\n', next @ ..] | [b'\r', b'\n', next @ ..])) =
                rest.split_first_chunk()
            && let Some(note) = parse(board).and_then(|position| self.note(position))
        {
            self.pending.push((*board, note));
            rest = next;
        }
        let print = |start: usize, (board, note): &(BoardText, Note)| {
            start
                + note.print(board, self.output[start..].first_chunk_mut().expect("there is room"))
        };
        self.output_length = self.pending.iter().fold(0, print);
        (text.len() - rest.len(), self.pending.len())
    }

    /// The output for the lines that were last answered.
    pub fn output(&self) -> &[u8] {
        &self.output[..self.output_length]
    }

    #[inline]
    fn note(&mut self, position: Position) -> Option<Note> {
        let note = &mut self.notes[position.index()];
        if note.is_none() {
            *note = Note::new(self.table.probe(position.into()).ok()?);
        }
        *note
    }
}

impl Note {
    /// There is none for an entry that only a wrong table has.
    #[cold]
    fn new(entry: Entry) -> Option<Note> {
        let plies = entry.plies().map_or(Some('-'), |plies| char::from_digit(plies.into(), 10))?;
        let note = Note {
            plies: (plies as u8).try_into().ok()?,
            outcome: entry.outcome(),
            ell: [0; 4],
            neutral: [0; 2],
        };
        match (entry.best_move(), plies) {
            (None, '0') => Some(note),
            (None, _) | (_, '0') => None,
            (Some(mv), _) => {
                let offset = |square: Square| (3 - square.rank()) * 5 + square.file();
                let ell = mv.ell().map(offset);
                let neutral =
                    mv.neutral().map_or([ell[0]; 2], |(from, to)| [offset(from), offset(to)]);
                Some(Note { ell, neutral, ..note })
            }
        }
    }

    /// Writes the output line, and gives its length.
    #[inline]
    fn print(&self, board: &BoardText, out: &mut [u8; MAX_OUTPUT_LINE]) -> usize {
        // Each piece is written at its longest, and the next one starts where it really ends.
        let mut end = 0;
        let mut put = |piece: &[u8], length: usize| {
            out[end..end + piece.len()].copy_from_slice(piece);
            end += length;
            end
        };
        put(board, 19);
        let word = [*b"\tloss\t", *b"\tdraw\t", *b"\twin\t\t"][self.outcome as usize];
        put(&word, 6 - usize::from(self.outcome == Outcome::Win));
        put(&[self.plies.get(), b'\t'], 2);
        if self.plies.get() == b'0' {
            return put(b"-\t-\n", 4);
        }
        put(self.ell.map(name).as_flattened(), 8);
        let [from, to] = self.neutral;
        let ([from_file, from_rank], [to_file, to_rank]) = (name(from), name(to));
        put(&[b' ', from_file, from_rank, b'-', to_file, to_rank], 6 * usize::from(from != to));
        let start = put(b"\t", 1);
        put(&board.map(|square| if square == b'#' { b'.' } else { square }), 19);
        let end = put(b"\n", 1);

        let after = &mut out[start..];
        after[usize::from(from)] = b'.';
        after[usize::from(to)] = b'x';
        // Last, because the L covers the square that stands for no neutral move.
        self.ell.into_iter().for_each(|square| after[usize::from(square)] = b'#');
        end
    }
}

#[inline]
fn name(offset: u8) -> [u8; 2] {
    let names = b"a4b4c4d4//a3b3c3d3//a2b2c2d2//a1b1c1d1".as_chunks().0;
    names[usize::from(offset)]
}

/// For each byte, a bit in one of four 16-bit fields: `#`, `*`, `x` or `.`.
static KINDS: [u64; 256] = {
    let mut kinds = [0; 256];
    kinds[b'#' as usize] = 1;
    kinds[b'*' as usize] = 1 << 16;
    kinds[b'x' as usize] = 1 << 32;
    kinds[b'.' as usize] = 1 << 48;
    kinds
};

#[inline]
fn parse(board: &BoardText) -> Option<Position> {
    let kind = |square: usize| KINDS[usize::from(board[square + square / 4])];
    let fields = (0..16).rev().fold(0, |fields, square| fields * 2 + kind(square));
    let [mover, other, neutrals, free] = [0, 16, 32, 48].map(|shift| (fields >> shift) as u16);
    if mover | other | neutrals | free != u16::MAX || [board[4], board[9], board[14]] != *b"///" {
        return None;
    }
    Position::from_masks(mover, other, neutrals).ok()
}
