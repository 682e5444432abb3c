//! What the programs still need from the library beyond its public API.

#[cfg(feature = "std")]
pub use crate::{
    analysis::typed::{BadMove, example_move, play_typed},
    input::line::{MAX_LINE, line_is_too_long, line_is_word, line_text},
    input::lines::take_buffered_lines,
    input::one_board::read_typed_in,
    notation::answer_row::AnswerRow,
    notation::characters::meaning,
    notation::clean::clean_grid,
    notation::error::locate_error,
    notation::svg::Svg,
    notation::written::board_labels,
    pancake::cases::has_all_cases,
};
