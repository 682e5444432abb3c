//! A game in progress: its first board, the moves since, and the mistakes among them.

use super::{Analysis, RatedMove};
use crate::table::own;
use crate::{Board, IllegalMove, Move, Table, Tablebase, WrongRules};

/// A game in progress, with every move rated.
///
/// ```
/// use lgame::{Table, analysis::{Bot, Game, Level}};
///
/// let table = Table::classic();
/// let mut game = Game::new(&table);
/// let mut bots = [Bot::new(Level::Easy, 7), Bot::new(Level::Perfect, 7)];
/// while let Some(mv) = bots[game.moves().len() % 2].choose(&game) {
///     game.play(mv)?;
/// }
/// assert_eq!(game.last_mistake().unwrap().ply % 2, 1, "the first player threw it away");
/// # Ok::<(), lgame::IllegalMove>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game<'a> {
    pub(super) table: &'a Table,
    start: Board,
    moves: Vec<RatedMove>,
}

impl<'a> Game<'a> {
    /// A game from the opening. Rules with other pieces or another board have no agreed opening,
    /// so they start from the draw with the most moves, or else from the longest game.
    pub fn new(table: &'a Table) -> Game<'a> {
        Game { table, start: table.start(), moves: Vec::new() }
    }

    /// A game from any board.
    ///
    /// # Errors
    ///
    /// The board must have the table's rules.
    pub fn from_board(table: &'a Table, start: Board) -> Result<Game<'a>, WrongRules> {
        WrongRules::check(start, table.rules()).map(|()| Game { table, start, moves: Vec::new() })
    }

    /// The board before the first move.
    pub fn start(&self) -> Board {
        self.start
    }

    /// The board now, with the player whose turn it is as its mover.
    pub fn board(&self) -> Board {
        self.board_after(self.moves.len())
    }

    /// The analysis of the board now.
    pub fn analysis(&self) -> Analysis<'a> {
        own(self.table.analyze(self.board()))
    }

    /// The best move now, unless the game is over.
    pub fn best_move(&self) -> Option<RatedMove> {
        self.table.best(self.board())
    }

    /// The moves so far.
    pub fn moves(&self) -> &[RatedMove] {
        &self.moves
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// Says which rule the move breaks. The game is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<RatedMove, IllegalMove> {
        self.board().play(mv)?;
        let rated = RatedMove::new(self.table, self.board(), mv);
        self.moves.push(rated);
        Ok(rated)
    }

    /// Takes the last move back, if there is one.
    pub fn undo(&mut self) -> Option<RatedMove> {
        self.moves.pop()
    }

    /// How often the board has stood as it does now, with the same player to move.
    pub fn repetitions(&self) -> usize {
        let same_player = (0..=self.moves.len()).rev().step_by(2);
        same_player.filter(|&plies| self.board_after(plies) == self.board()).count()
    }

    /// Every move so far, with the best one in its place.
    pub fn review(&self) -> impl DoubleEndedIterator<Item = Turn> {
        self.moves.iter().enumerate().map(|(before, &played)| {
            let board = self.board_after(before);
            Turn { ply: before + 1, board, played, best: self.table.best(board).unwrap_or(played) }
        })
    }

    /// The last move that changed the outcome: in a finished game, the one that threw it away.
    pub fn last_mistake(&self) -> Option<Turn> {
        self.review().rfind(Turn::is_mistake)
    }

    fn board_after(&self, plies: usize) -> Board {
        self.moves[..plies].last().map_or(self.start, |rated| rated.next())
    }
}

/// A move of a game, beside the best one in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Which move of the game it was, from 1.
    pub ply: usize,
    /// The board before it.
    pub board: Board,
    /// The move that was played.
    pub played: RatedMove,
    /// The table's best move. The one played may be as good.
    pub best: RatedMove,
}

impl Turn {
    /// Whether the move gave up a win or a draw. A slower win is no mistake.
    pub fn is_mistake(&self) -> bool {
        self.played.outcome() < self.best.outcome()
    }
}
