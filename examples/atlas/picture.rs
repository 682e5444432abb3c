//! Boards against neutral pieces, coloured by the longest win.

use std::fmt::{self, Display, Write};

use lgame::Rules;

use crate::Column;
use crate::figures::Figures;

const CELL: usize = 32;
const LEFT: usize = 80;
const TOP: usize = 64;
const DRAWN: &str = "#e9e9e7";
const INK: &str = "#1b1b1b";
/// The fewest plies of each shade, with its name.
const SHADES: [(u16, &str, &str); 5] = [
    (0, "#d5e6f7", "up to 1 ply"),
    (3, "#a1c6ec", "3 to 7"),
    (9, "#5f9fdc", "9 to 19"),
    (21, "#2767ad", "21 to 49"),
    (51, "#12375f", "51 or more"),
];

pub fn draw(columns: &[Column]) -> Result<String, fmt::Error> {
    let most_pieces = columns.iter().map(|column| column.fewest_pieces).max().unwrap_or(0);
    let top_of = |pieces: u8| TOP + CELL * usize::from(pieces);
    let bottom = top_of(most_pieces + 1);
    let (width, height) = (LEFT + CELL * columns.len() + 16, bottom + 48);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}' \
         font-family='sans-serif' font-size='12' text-anchor='middle'>\n\
         <rect width='{width}' height='{height}' fill='white'/>\n"
    );
    label(&mut svg, 16, 24, "The longest win in plies, by board and number of neutral pieces")?;
    for pieces in 0..=most_pieces {
        let noun = if pieces == 1 { "piece" } else { "pieces" };
        label(&mut svg, 16, top_of(pieces) + 20, format_args!("{pieces} {noun}"))?;
    }
    for (column, x) in columns.iter().zip((LEFT..).step_by(CELL)) {
        let board = column.board;
        cell(
            &mut svg,
            x,
            TOP - CELL,
            "none",
            INK,
            format_args!("{}×{}", board.width(), board.height()),
        )?;
        for pieces in 0..=most_pieces {
            let y = top_of(pieces);
            let normal = Rules::new(board.width(), board.height(), pieces);
            match column.games.iter().find(|game| Ok(game.rules) == normal) {
                Some(game) => result(&mut svg, x, y, game)?,
                None if pieces < column.fewest_pieces => cell(&mut svg, x, y, DRAWN, INK, "")?,
                None if pieces == column.fewest_pieces => cell(&mut svg, x, y, "none", INK, "?")?,
                None => {}
            }
        }
    }
    let key = SHADES.map(|(_, fill, name)| (fill, name));
    for ((fill, name), x) in
        [(DRAWN, "all drawn")].into_iter().chain(key).zip((LEFT..).step_by(112))
    {
        writeln!(
            svg,
            "<rect x='{x}' y='{}' width='14' height='14' rx='3' fill='{fill}'/>",
            bottom + 16
        )?;
        label(&mut svg, x + 20, bottom + 27, name)?;
    }
    Ok(svg + "</svg>\n")
}

fn result(svg: &mut String, x: usize, y: usize, game: &Figures) -> fmt::Result {
    if game.wins + game.losses == 0 {
        return cell(svg, x, y, DRAWN, INK, "");
    }
    let plies = game.longest_win.map(|(_, plies)| plies);
    let shade = SHADES.partition_point(|&(fewest, ..)| fewest <= plies.unwrap_or(0)) - 1;
    let ink = if shade >= 3 { "white" } else { INK };
    cell(svg, x, y, SHADES[shade].1, ink, plies.map_or("–".to_owned(), |plies| plies.to_string()))
}

fn cell(
    svg: &mut String,
    x: usize,
    y: usize,
    fill: &str,
    ink: &str,
    text: impl Display,
) -> fmt::Result {
    let side = CELL - 2;
    writeln!(
        svg,
        "<rect x='{x}' y='{y}' width='{side}' height='{side}' rx='3' fill='{fill}'/>\
         <text x='{}' y='{}' fill='{ink}'>{text}</text>",
        x + side / 2,
        y + side / 2 + 4
    )
}

fn label(svg: &mut String, x: usize, y: usize, text: impl Display) -> fmt::Result {
    writeln!(svg, "<text x='{x}' y='{y}' text-anchor='start' fill='{INK}'>{text}</text>")
}
