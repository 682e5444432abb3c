//! Proves the rule of docs/never-lose.md from the rules of the game alone.

use std::collections::BTreeSet;

use crate::naive::{self, Solved};

const MANUAL: &str = include_str!("../../docs/never-lose.md");
const OPENING: &str = "x##./.*#./.*#./.**x";
const EXCEPTION: &str = ".x.*/x##*/.#**/.#..";
const ESCAPE: &str = "...*/x#x*/.#**/##..";

/// Every image of the patterns that the manual's first text block draws side by side.
fn patterns() -> Vec<String> {
    let block = MANUAL.split_once("```text\n").unwrap().1.split_once("```").unwrap().0;
    let lines: Vec<String> = block.lines().map(|line| line.replace(' ', "")).collect();
    let pattern = |nth: usize| lines.iter().map(|line| &line[4 * nth..][..4]).collect::<Vec<_>>();
    let images = (0..4).flat_map(|nth| naive::images(&pattern(nth).join("/")));
    images.map(|image| image.replace('/', "")).collect()
}

/// Whether the player who has just moved, and so is now `*`, has kept to the rule.
fn follows_rule(board: &str, patterns: &[String]) -> bool {
    patterns.iter().any(|pattern| {
        pattern.chars().zip(board.chars()).all(|squares| match squares {
            ('#', piece) => piece == '*',
            ('!', piece) => piece != 'x',
            _ => true,
        })
    })
}

fn swapped(board: &str) -> String {
    board.replace('#', "?").replace('*', "#").replace('?', "*")
}

/// Follows every move that the rule allows and every reply, from the positions in `waiting`.
/// Gives the positions in which the rule allows no move, having checked the manual's way out.
fn exceptions_met(solved: &Solved, mut waiting: Vec<usize>) -> BTreeSet<String> {
    let (patterns, mut seen, mut met) = (patterns(), BTreeSet::new(), BTreeSet::new());
    let escapes: Vec<_> = naive::images(EXCEPTION).into_iter().zip(naive::images(ESCAPE)).collect();
    while let Some(faced) = waiting.pop() {
        if !seen.insert(faced) {
            continue;
        }
        let mut allowed = solved.successors[faced].clone();
        allowed.retain(|&next| follows_rule(&solved.boards[next], &patterns));
        if allowed.is_empty() {
            let found = escapes.iter().find(|(exception, _)| solved.number(exception) == faced);
            let (exception, escape) =
                found.unwrap_or_else(|| panic!("no move for {}", solved.boards[faced]));
            allowed.push(solved.number(swapped(escape)));
            assert!(solved.successors[faced].contains(&allowed[0]), "{escape} is illegal");
            met.insert(exception.clone());
        }
        waiting.extend(allowed.iter().flat_map(|&next| &solved.successors[next]));
    }
    met
}

/// A player loses only by having no move, so this needs no solved values.
#[test]
fn either_player_always_has_a_move_by_the_rule_or_its_one_exception() {
    assert!(MANUAL.contains(EXCEPTION) && MANUAL.contains(ESCAPE));
    let solved = naive::classic();
    let opening = solved.number(OPENING);
    for first_faced in [vec![opening], solved.successors[opening].clone()] {
        assert_eq!(
            exceptions_met(solved, first_faced),
            BTreeSet::from_iter(naive::images(EXCEPTION))
        );
    }
}

#[test]
fn no_move_that_the_rule_allows_loses_on_any_board() {
    let (solved, patterns) = (naive::classic(), patterns());
    let left = solved.boards.iter().zip(&solved.endings);
    let left: Vec<_> = left.filter(|(board, _)| follows_rule(board, &patterns)).collect();
    assert_eq!(left.len(), 5_016);
    for (board, ending) in left {
        assert!(!matches!(ending, Some((true, _))), "the opponent wins from {board}");
    }
}
