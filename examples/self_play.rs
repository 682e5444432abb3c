//! The table plays itself, until a player is stuck or a position repeats.
//!
//!     cargo run --example self_play -- '###*/#.x*/x.**/....'

use std::error::Error;

use lgame::{Position, probe};

fn main() -> Result<(), Box<dyn Error>> {
    let start = std::env::args().nth(1).map_or(Ok(Position::OPENING), |text| text.parse());
    let positions = play(start.map_err(|error| error.to_string())?)?;
    for (&position, player) in positions.iter().zip(["first", "second"].iter().cycle()) {
        println!("{position}  {player} player to move: {}", probe(position));
    }
    Ok(())
}

/// Every position of the game, with `#` as the player to move.
fn play(start: Position) -> Result<Vec<Position>, lgame::IllegalMove> {
    let (mut position, mut seen) = (start, Vec::new());
    while !seen.contains(&position) {
        seen.push(position);
        match probe(position).best_move() {
            Some(best) => position = position.play(best)?,
            None => break,
        }
    }
    Ok(seen)
}

#[test]
fn a_win_takes_its_plies_and_the_opening_stays_drawn() {
    let game = play("###*/#.x*/x.**/....".parse().unwrap()).unwrap();
    assert_eq!((game.len(), game[9].moves().count()), (10, 0));
    let game = play(Position::OPENING).unwrap();
    assert!(game.len() > 2 && game.iter().all(|&position| probe(position).plies().is_none()));
}
