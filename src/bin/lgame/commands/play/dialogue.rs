//! The course of a game between a person and lgame.

use std::io::{self, Write};

use lgame::analysis::player_after;
use lgame::analysis::{Bot, Game};
use lgame::input::Line;
use lgame::internal::{line_is_word, line_text, play_typed};

use super::console::{Console, unbroken};
use super::saving::{EarlyEnd, Saver};
use super::wording;
use crate::failure::Failure;
use crate::picture::{BOLD, Printer, paint};
use crate::progress;

pub struct Dialogue<'a> {
    pub game: Game<'a>,
    /// `#` or `*`, all game.
    pub you: char,
    pub early_end: Option<EarlyEnd>,
    pub bot: Bot,
    pub printer: Printer,
    pub console: Console<'a>,
    pub saver: Saver,
}

/// What the person typed.
enum Request {
    Word(&'static str),
    Save(String),
    Move(String),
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
        self.console.say(wording::rules(self.game.board().rules()))?;
        let mut is_taught = false;
        loop {
            let ending = self.play_to_the_end(&mut is_taught)?;
            self.console.say(paint(BOLD, ending))?;
            self.name_last_mistake()?;
            if ending == LEFT {
                return Ok(());
            }
            if self.console.is_live {
                self.console.say(wording::AFTERWARDS)?;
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
            if !std::mem::replace(is_taught, true) {
                self.console.say(wording::how_to_move(self.printer, board))?;
                self.console.say(wording::REMINDER)?;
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
            let Some(request) = self.console.ask(prompt)?.map(request) else {
                return Ok(Effect::Left);
            };
            match request {
                Request::Word("quit" | "exit") => return Ok(Effect::Left),
                Request::Word("board") => self.show_board()?,
                Request::Word("history") => self.show_history()?,
                Request::Word("help" | "?" | "rules") => self.help(is_over)?,
                Request::Word("undo") if self.undo()? => return Ok(Effect::Changed),
                Request::Word("undo") => self.console.say("You have no move to undo.")?,
                Request::Word("new") => {
                    while self.game.undo().is_some() {}
                    self.saver.begin_new_game();
                    self.console.say("A new game.")?;
                    return Ok(Effect::Changed);
                }
                Request::Save(name) => {
                    let record =
                        self.saver.record(&self.game, self.printer.notation, self.early_end);
                    self.saver.save(&mut self.console, &record, &name)?;
                }
                _ if is_over => {
                    self.console.say(format_args!("The game is over. {}", wording::AFTERWARDS))?
                }
                Request::Word("resign") => {
                    self.early_end = Some(EarlyEnd::Resigned);
                    return Ok(Effect::Changed);
                }
                Request::Word("hint") => self.hint()?,
                Request::Word(moves) => self.list_moves(moves == "moves all")?,
                Request::Move(text) => match play_typed(&mut self.game, &text) {
                    Ok(_) => return Ok(Effect::Changed),
                    Err(why) => self.explain(why, &text)?,
                },
            }
        }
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
        let taken =
            self.game.moves()[plies..].iter().map(|rated| unbroken(self.printer.mv(rated.mv())));
        self.console.say(format_args!(
            "Took back {}.",
            taken.collect::<Vec<_>>().join(" and the reply ")
        ))?;
        for ply in (plies + 1..=self.game.moves().len()).rev() {
            if let Some(rated) = self.game.undo() {
                self.saver.comments.take_back(ply, self.printer.mv(rated.mv()));
            }
        }
        Ok(true)
    }
}

fn request(line: Line<'_>) -> Request {
    const WORDS: [&str; 13] = [
        "quit",
        "exit",
        "hint",
        "moves",
        "moves all",
        "undo",
        "board",
        "history",
        "new",
        "resign",
        "help",
        "?",
        "rules",
    ];
    let text = line_text(line);
    let (first, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    match WORDS.into_iter().find(|word| line_is_word(line, word)) {
        Some(word) => Request::Word(word),
        None if first.eq_ignore_ascii_case("save") => Request::Save(rest.trim().to_owned()),
        None => Request::Move(text.into_owned()),
    }
}
