//! `play`

use lgame::Table;
use lgame::analysis::{Bot, Game, Level};

use crate::support::*;

/// Your side of a game against the perfect level: `first`, if given, and then the best moves.
fn moves(board: &str, first: Option<&str>, count: usize) -> String {
    let (table, mut bot, mut yours) =
        (Table::classic(), Bot::new(Level::Perfect, 0), String::new());
    let mut game = Game::from_board(&table, position(board).into()).unwrap();
    for ply in 0..2 * count {
        let given = first.filter(|_| ply == 0).map(|mv| mv.parse().unwrap());
        let Some(mv) = given.or(bot.choose(&game)) else { break };
        game.play(mv).unwrap();
        if ply % 2 == 0 {
            yours += &format!("{mv}\n");
        }
    }
    yours
}

#[test]
fn a_won_game_can_be_won() {
    let text = lgame(&["play", WIN], moves(WIN, None, 3)).ok();
    assert!(text.contains("lgame cannot move. You win!\nNo move changed the outcome"), "{text}");
}

#[test]
fn the_end_names_the_move_that_threw_the_game_away() {
    let text = lgame(&["play", WIN], moves(WIN, Some("b1b2c1d1 d3-c2"), 9)).ok();
    let review = "You cannot move. You lose.\nYou threw away a win at ply 1 with b1b2c1d1 d3-c2 \
                  (loss in 10 plies); best was a2b2c2c3 a1-a3 (win in 5 plies).\n";
    assert!(text.ends_with(review), "{text}");
}

#[test]
fn bad_moves_are_explained_and_asked_for_again() {
    let text = lgame(
        &["play", WIN],
        "undo\nwhat\na1a2b2c2\nHINT\nmoves\n3 3 N 1 4 1 2\nundo\nhint\nquit\n",
    )
    .ok();
    for (part, count) in [
        ("You have no move to undo.", 1),
        ("That is no move", 1),
        ("Illegal move: the L cannot cover a1", 1),
        ("Hint: a2b2c2c3 a1-a3  win in 5 plies", 2),
        ("  draw\n", 79),
        ("lgame plays", 1),
        ("Took back a2b2c2c3 a1-a3", 1),
        ("You left the game.", 1),
    ] {
        assert_eq!(text.matches(part).count(), count, "{part} in {text}");
    }
}

#[test]
fn a_third_repetition_offers_a_draw() {
    let yours = moves(DRAW, None, 200);
    let text = lgame(&["play", DRAW], &yours).ok();
    let before_offer =
        text.split("has come up 3 times").next().unwrap().matches("Your move").count();
    let until_offer: String = yours.split_inclusive('\n').take(before_offer).collect();
    assert!(before_offer < 200);
    assert!(
        lgame(&["play", DRAW], until_offer.clone() + "yes\n").ok().contains("Drawn by repetition.")
    );
    assert!(lgame(&["play", DRAW], until_offer + "no\nquit\n").ok().contains("You left the game."));
}

#[test]
fn a_refused_draw_is_offered_again_after_an_undo() {
    let yours = moves(DRAW, None, 200);
    let text = lgame(&["play", DRAW], &yours).ok();
    let before_offer = text.split("has come up").next().unwrap().matches("Your move").count();
    let played: Vec<&str> = yours.split_inclusive('\n').take(before_offer).collect();
    let input = played.concat() + "what\nno\nundo\n" + played[before_offer - 1] + "quit\n";
    let text = lgame(&["play", DRAW], input).ok();
    assert_eq!(text.matches("has come up 3 times").count(), 2, "{text}");
    assert!(text.contains("Type yes, no or quit.") && text.contains("You left the game."));
}

#[test]
fn a_seed_repeats_the_other_side_s_choices() {
    let opening = |seed: &str| {
        let text = lgame(&["play", "--side", "second", "--level", "easy", "--seed", seed], "").ok();
        assert!(text.starts_with("You play *."));
        text.lines().find(|line| line.starts_with("lgame plays")).unwrap().to_owned()
    };
    assert_eq!(opening("1"), opening("1"));
    assert_ne!(opening("1"), opening("2"));
}
