//! The course of a game between a person and lgame.

use std::io::{self, Write};
use std::path::PathBuf;

use lgame::Move;
use lgame::analysis::{Bot, Comments, Game, Level};
use lgame::notation::Notation;

use super::console::{Console, as_word, unbroken};
use super::saving::EarlyEnd;
use super::showing::{AFTERWARDS, REMINDER};
use crate::failure::Failure;
use crate::picture::{BOLD, Printer, paint};
use crate::progress;
use crate::sides::player_after;

pub struct Dialogue<'a> {
    pub game: Game<'a>,
    /// `#` or `*`, all game.
    pub you: char,
    pub early_end: Option<EarlyEnd>,
    pub level: Level,
    pub bot: Bot,
    pub printer: Printer,
    pub console: Console<'a>,
    /// The file that this game came from or last went to. It is replaced without asking.
    pub file: Option<PathBuf>,
    /// The person's own comments, from the file that was resumed.
    pub comments: Comments,
}

/// What a request did to the game.
enum Effect {
    Changed,
    Left,
}

const RESIGNED: &str = "You resigned.";
const DRAWN: &str = "Drawn by repetition.";
const LEFT: &str = "You left the game.";

impl Dialogue<'_> {
    pub fn run(mut self) -> Result<(), Failure> {
        self.console.say(self.rules())?;
        let mut is_taught = false;
        loop {
            let ending = self.play_to_the_end(&mut is_taught)?;
            self.console.say(paint(BOLD, ending))?;
            self.name_last_mistake()?;
            if ending == LEFT {
                return Ok(());
            }
            if self.console.is_live {
                self.console.say(AFTERWARDS)?;
            }
            if !matches!(self.serve(true)?, Effect::Changed) {
                return Ok(());
            }
            self.early_end = None;
        }
    }

    /// Plays until the game ends or the person leaves, and gives the line that says which.
    fn play_to_the_end(&mut self, is_taught: &mut bool) -> Result<&'static str, Failure> {
        let mut offer_draw_at = 3;
        loop {
            let (board, is_yours) = (self.game.board(), self.is_yours(self.game.moves().len()));
            self.show_board()?;
            match self.early_end {
                Some(EarlyEnd::Resigned) => return Ok(RESIGNED),
                Some(EarlyEnd::DrawAgreed) => return Ok(DRAWN),
                None => {}
            }
            if board.move_count() == 0 {
                return Ok(match (is_yours, board.rules().is_misere()) {
                    (true, false) => "You cannot move. You lose.",
                    (true, true) => "You cannot move. You win!",
                    (false, false) => "lgame cannot move. You win!",
                    (false, true) => "lgame cannot move. You lose.",
                });
            }
            let repetitions = self.game.repetitions();
            if repetitions < 3 {
                offer_draw_at = 3;
            } else if repetitions >= offer_draw_at {
                self.console.say(format_args!("This position has come up {repetitions} times."))?;
                match self.console.confirm("Agree to a draw? (yes/no) ")? {
                    Some(true) => {
                        self.early_end = Some(EarlyEnd::DrawAgreed);
                        return Ok(DRAWN);
                    }
                    // Ask once each time round a cycle, not at each of its positions.
                    Some(false) => offer_draw_at = repetitions + 1,
                    None => return Ok(LEFT),
                }
            }
            if !is_yours {
                self.reply()?;
                continue;
            }
            if !*is_taught {
                *is_taught = true;
                self.console.say(self.how_to_move())?;
                self.console.say(REMINDER)?;
            }
            match self.serve(false)? {
                Effect::Changed if self.has_resigned() => return Ok(RESIGNED),
                Effect::Changed => {}
                Effect::Left => return Ok(LEFT),
            }
        }
    }

    fn reply(&mut self) -> Result<(), Failure> {
        self.console.out.flush()?;
        let choice = progress::show("Thinking", |_| self.bot.choose(&self.game));
        let mv =
            choice.ok_or_else(|| Failure::new("the table has no move here; try `lgame verify`"))?;
        self.game.play(mv).map_err(Failure::new)?;
        Ok(self.console.say(format_args!("lgame plays {}", self.printer.mv(mv)))?)
    }

    /// Answers requests until one has an effect.
    fn serve(&mut self, is_over: bool) -> Result<Effect, Failure> {
        loop {
            let prompt = if is_over { "Game over: " } else { "Your move: " };
            let Some(line) = self.console.ask(prompt)? else {
                return Ok(Effect::Left);
            };
            match as_word(&line).as_str() {
                "quit" | "exit" => return Ok(Effect::Left),
                "board" => self.show_board()?,
                "history" => self.show_history()?,
                "help" | "?" | "rules" => self.help(is_over)?,
                "undo" if self.undo()? => return Ok(Effect::Changed),
                "undo" => self.console.say("You have no move to undo.")?,
                "new" => {
                    while self.game.undo().is_some() {}
                    // It has none of the old one's comments, and must not replace it unasked.
                    (self.file, self.comments) = (None, Comments::default());
                    self.console.say("A new game.")?;
                    return Ok(Effect::Changed);
                }
                word if word.split(' ').next() == Some("save") => {
                    let name = line.trim().split_once(char::is_whitespace).unwrap_or_default().1;
                    self.save(name.trim())?;
                }
                _ if is_over => self.console.say(format_args!("The game is over. {AFTERWARDS}"))?,
                "resign" => {
                    self.early_end = Some(EarlyEnd::Resigned);
                    return Ok(Effect::Changed);
                }
                "hint" => self.hint()?,
                "moves" => self.list_moves(false)?,
                "moves all" => self.list_moves(true)?,
                _ => match self.play_typed(&line) {
                    Ok(()) => return Ok(Effect::Changed),
                    Err(why) => self.console.say(why)?,
                },
            }
        }
    }

    /// Plays the move on a line, or says why it cannot.
    fn play_typed(&mut self, line: &str) -> Result<(), String> {
        let mv =
            Move::parse(line, self.game.board().rules()).map_err(|why| self.no_move(line, why))?;
        let illegal = |why| format!("Illegal move: {}.", Notation::of(line).illegal(why));
        self.game.play(mv).map(drop).map_err(illegal)
    }

    pub(super) fn has_resigned(&self) -> bool {
        self.early_end == Some(EarlyEnd::Resigned)
    }

    /// Whether the move after this many plies is the person's.
    pub(super) fn is_yours(&self, plies: usize) -> bool {
        player_after(plies) == self.you
    }

    /// Goes back to before the person's last move, if there is one.
    fn undo(&mut self) -> io::Result<bool> {
        let Some(plies) = (0..self.game.moves().len()).rfind(|&plies| self.is_yours(plies)) else {
            if self.has_resigned() {
                self.console.say("Took back your resignation.")?;
            }
            return Ok(self.has_resigned());
        };
        let mut taken = Vec::new();
        while self.game.moves().len() > plies
            && let Some(rated) = self.game.undo()
        {
            let mv = self.printer.mv(rated.mv());
            self.comments.take_back(self.game.moves().len() + 1, mv);
            taken.insert(0, unbroken(mv));
        }
        self.console.say(format_args!("Took back {}.", taken.join(" and the reply ")))?;
        Ok(true)
    }
}
