//! Boards as other programs draw them.

use lgame::notation::{ErrorKind, Symbols};
use lgame::{Board, ParseError, Position, Rules};
use proptest::prelude::*;

use crate::support::*;

const OPENING: &str = "x##./.*#./.*#./.**x";

fn read(text: &str, names: &[&str], rules: &str) -> Result<String, ParseError> {
    let mut symbols = Symbols::default();
    [symbols.mover, symbols.neutral] = [0, 1].map(|at| names.get(at).map(|&name| name.to_owned()));
    symbols.parse(text, rules.parse().unwrap()).map(|board| board.to_string())
}

/// The opening, with the mover's symbol.
const LAYOUTS: &[(&str, &str)] = &[
    ("3110021002100223", "1"),
    ("3110 0210 0210 0223", "1"),
    ("```python\n3110\n0210\n0210\n0223\n```", "1"),
    ("3110|0210|0210|0223", "1"),
    ("3,1,1,0,0,2,1,0,0,2,1,0,0,2,2,3", "1"),
    ("[3, 1, 1, 0, 0, 2, 1,\n 0, 0, 2, 1, 0, 0, 2, 2, 3,]", "1"),
    ("3\n1\n1\n0\n0\n2\n1\n0\n0\n2\n1\n0\n0\n2\n2\n3\n", "1"),
    ("[[3,1,1,0],[0,2,1,0],[0,2,1,0],[0,2,2,4]]", "1"),
    ("[\n  [3, 1, 1, 0],\n  [0, 2, 1, 0],\n  [0, 2, 1, 0],\n  [0, 2, 2, 3],\n]", "1"),
    ("[[\n3,\n1,\n1,\n0\n],\n[\n0,\n2,\n1,\n0\n],\n[0,2,1,0],[0,2,2,3]]", "1"),
    ("[3, 1, 1, 0]\n[0, 2, 1, 0]\n[0, 2, 1, 0]\n[0, 2, 2, 3]", "1"),
    ("[[ 3 -1 -1  0]\n [ 0  1 -1  0]\n [ 0  1 -1  0]\n [ 0  1  1  3]]", "-1"),
    ("[[3. 1. 1. 0.]\n [0. 2. 1. 0.]\n [0. 2. 1. 0.]\n [0. 2. 2. 3.]]", "1"),
    ("array([[3, 1, 1, 0],\n [0, 2, 1, 0],\n [0, 2, 1, 0],\n [0, 2, 2, 3]], dtype=int8)", "1"),
    ("int b[4][4] = {{3,1,1,0}, {0,2,1,0}, {0,2,1,0}, {0,2,2,3}};", "1"),
    ("((3,1,1,0),(0,2,1,0),(0,2,1,0),(0,2,2,3))", "1"),
    ("[3 1 1 0; 0 2 1 0; 0 2 1 0; 0 2 2 3]", "1"),
    ("3,1,1,0;0,2,1,0;0,2,1,0;0,2,2,3;", "1"),
    ("3,1,1,0,\n0,2,1,0,\n0,2,1,0,\n0,2,2,3", "1"),
    ("[['N','R','R',' '],[' ','B','R',' '],[' ','B','R',' '],[' ','B','B','N']]", "R"),
    ("[['N' 'R' 'R' '']\n ['' 'B' 'R' '']\n ['' 'B' 'R' '']\n ['' 'B' 'B' 'N']]", "r"),
    (
        r#"[["N1","L1","L1",null],[null,"L2","L1",null],[null,"L2","L1",null],[null,"L2","L2","N2"]]"#,
        "L1",
    ),
    (r#"["NRR.", ".BR.", ".BR.", ".BBN"]"#, "R"),
    (r#"["NRR ", " BR ", " BR ", " BBN"]"#, "R"),
    (r#""n r r e/e b r e/e b r e/e b b n""#, "r"),
    ("N,R,R,\n,B,R,\n,B,R,\n,B,B,N", "R"),
    ("N;R;R;\r\n;B;R;\r\n;B;R;\r\n;B;B;N\r\n;;;\r\n", "R"),
    ("N,R,R,0,,B,R,,0,B,R,,,B,B,N", "R"),
    ("N,R,R,,,B,R,,,B,R,,,B,B,N", "R"),
    ("N\tR\tR\t\n\tB\tR\t\n\tB\tR\t\n\tB\tB\tN\n", "R"),
    ("[N][R][R][ ]\n[ ][B][R][ ]\n[ ][B][R][ ]\n[ ][B][B][N]", "R"),
    ("|N|R|R| |\n| |B|R| |\n| |B|R| |\n| |B|B|N|", "R"),
    ("|N|R|R||\n||B|R||\n||B|R||\n||B|B|N|", "R"),
    (
        " N | R | R |\n---+---+---+---\n   | B | R |\n---+---+---+---\n   | B | R |\n---+---+---+---\n   | B | B | N",
        "R",
    ),
    ("N | R | R | . |\n. | B | R | . |\n. | B | R | . |\n. | B | B | N |", "R"),
    ("+----+\n|NRR |\n| BR |\n| BR |\n| BBN|\n+----+", "R"),
    ("------\n|NRR-|\n|-BR-|\n|-BR-|\n|-BBN|\n------", "R"),
    (
        "┌──┬──┬──┬──┐\n│N1│P1│P1│  │\n├──┼──┼──┼──┤\n│  │P2│P1│  │\n│  │P2│P1│  │\n│  │P2│P2│N2│\n└──┴──┴──┴──┘",
        "P1",
    ),
    (
        "    1   2   3   4\n  +---+---+---+---+\n1 | o | X | X |   |\n2 |   | x | X |   |\n3 |   | x | X |   |\n4 |   | x | x | o |\n  +---+---+---+---+",
        "X",
    ),
    (
        "|   | a | b | c | d |\n|---|:-:|:-:|:-:|:-:|\n| 4 | N | R | R |   |\n| 3 |   | B | R |   |\n| 2 |   | B | R |   |\n| 1 |   | B | B | N |",
        "R",
    ),
    ("   0 1 2 3\n0: 3 1 1 0\n1: 0 2 1 0\n2: 0 2 1 0\n3: 0 2 2 3", "1"),
    ("y\\x 1 2 3 4\n1 N R R _\n2 _ B R _\n3 _ B R _\n4 _ B B N", "R"),
    (" ABCD\n1NRR.\n2.BR.\n3.BR.\n4.BBN", "R"),
    ("⚫🟥🟥⬜\u{fe0f}\n⬜🟦🟥⬜\n⬜🟦🟥⬜\n⬜🟦🟦⚫", "🟥"),
    ("coin red red none/none blue red none/none blue red none/none blue blue coin", "red"),
    ("N \x1b[31mR R\x1b[0m ·\n· B R ·\n· B R ·\n· B B N", "R"),
    ("３１１０／０２１０／０２１０／０２２３", "１"),
    ("n00  10  10  11n", "0"),
    ("+----+\n|n00 |\n|    |\n| 10 |\n|    |\n| 10 |\n|    |\n| 11n|\n+----+", "0"),
    ("+----+\n|n00 |\n\n| 10 |\n\n| 10 |\n\n| 11n|\n+----+", "0"),
    (
        "+---------+\n| n 0 0   |\n|         |\n|   1 0   |\n|         |\n|   1 0   |\n|         |\n|   1 1 n |\n+---------+",
        "0",
    ),
    ("*xx-/-#x-/-#x-/-##*", "x"),
    ("x**./.#*./.#*./.##x", "*"),
];

#[test]
fn layouts_are_read_with_a_mover_and_never_without() {
    for (text, mover) in LAYOUTS {
        assert_eq!(read(text, &[mover], "classic").as_deref(), Ok(OPENING), "{text}");
        if *mover != "*" {
            let error = read(text, &[], "classic").unwrap_err();
            assert_eq!(error.kind(), ErrorKind::NeedsMover, "{text}: {error}");
        }
    }
    let error = read("e e n e/b b b e/r e b e/r r r n", &[], "classic").unwrap_err();
    assert!(error.to_string().starts_with("the Ls are 'b' and 'r'"), "{error}");
}

#[test]
fn a_row_of_free_squares_is_no_frame_and_no_label() {
    for (text, mover, board) in [
        ("1112/1222/33--/----", "1", "###*/#***/xx../...."),
        ("- - - -\n1 1 1 2\n1 2 2 2\n3 3 - -", "1", "..../###*/#***/xx.."),
        ("_________\n|_|_|_|_|\n|1|1|1|2|\n|1|2|2|2|\n|3|3|_|_|", "1", "..../###*/#***/xx.."),
        (",,,\n1,1,1,2\n1,2,2,2\n3,3,,", "1", "..../###*/#***/xx.."),
        ("| | | | |\n|1|1|1|2|\n|1|2|2|2|\n|3|3| | |", "1", "..../###*/#***/xx.."),
        ("0 1 2 3\n0 1 2 0\n1 1 2 2\n0 0 0 3", "1", ".#*x/.#*./##**/...x"),
    ] {
        assert_eq!(read(text, &[mover], "classic").as_deref(), Ok(board), "{text}");
    }
}

/// Blanks at the ends of the line, and whole rows of them, are squares too.
#[test]
fn every_position_is_read_with_blanks_for_its_free_squares() {
    for position in Position::all().step_by(37).map(|position| position.to_string()) {
        let text = position.replace('#', "0").replace('*', "1").replace('x', "n").replace('.', " ");
        let framed = format!("+----+\n|{}|\n+----+\n", text.replace('/', "|\n|    |\n|"));
        for text in [text.replace('/', "") + "\n", framed] {
            assert_eq!(read(&text, &["0"], "classic").as_ref(), Ok(&position), "{text}");
        }
    }
    for text in ["n00  10  10 11n", "n00  10  10   11n", "n00  10  10  11n "] {
        assert!(read(text, &["0"], "classic").is_err(), "{text}");
    }
}

#[test]
fn our_own_symbols_need_no_option() {
    for text in [
        "  4  x # # .\n  3  . * # .\n  2  . * # .\n  1  . * * x\n     a b c d\n",
        "  4  x # # .\n  3  . * # .\n  2  . * # .\n  1  . * * x",
        "1 x # # ./2 . * # ./3 . * # ./4 . * * x/1 2 3 4",
        "['x##.', '.*#.', '.*#.', '.**X']",
        "x,#,#,\n,*,#,\n,*,#,\n,*,*,x",
        "(3, 1, 'W', 1, 1, 4, 4, 2, 4, 'E')",
    ] {
        assert_eq!(read(text, &[], "classic").as_deref(), Ok(OPENING), "{text}");
    }
}

#[test]
fn a_tie_is_asked_about() {
    let (text, board) = ("1112/1222/3030/0303", "###*/#***/x.x./.x.x");
    assert_eq!(read(text, &["1"], "4x4n4").unwrap_err().kind(), ErrorKind::NeedsNeutral);
    assert_eq!(read(text, &["1", "3"], "4x4n4").unwrap(), board);
    assert_eq!(read(text, &["1", "0"], "4x4n4").unwrap(), "###*/#***/.x.x/x.x.");
    assert_eq!(read("1112/1222/a0b0/0c0d", &["1"], "4x4n4").unwrap(), board);
    assert_eq!(read(board, &["#"], "4x4n4").unwrap(), board);
    // Here the free squares form an L too.
    let error = read("1112/1222/0003/0333", &["1", "3"], "4x4n4").unwrap_err().to_string();
    assert!(error.starts_with("any of '0' and '2' may be the free squares"), "{error}");
    assert_eq!(read("1112/1222/...3/.333", &["1", "3"], "4x4n4").unwrap(), "###*/#***/...x/.xxx");
}

#[test]
fn a_bad_drawing_gets_its_cause() {
    for (text, names, message) in [
        (
            "[[3,1,1],[0,0,2,1,0],[0,2,1,0],[0,2,2,3]]",
            &["1"][..],
            "line 1, column 3: row 1 has 3 squares",
        ),
        ("[[3,1,1],[0,0,2,1,0],[0,2,1,0],[0,2,2,3]]", &[], "line 1, column 3: row 1 has 3 squares"),
        ("3110\n021\n00210\n0223", &["1"], "line 2, column 1: row 2 has 3 squares"),
        ("|3|1|1| |\n| |2|1| |\n| |2|1| |", &["1"], "the board ends after 3 rows"),
        ("[[3,1,1,0],[0,2,1,0],", &["1"], "the input ends before the closing bracket"),
        ("311002100210022", &["1"], "line 1, column 1: the board has 15 squares"),
        ("3110/0210/0210/0223/0000", &["1"], "line 1, column 21: the input goes on"),
        ("3110/0210/0210/0223\n3110/0210/0210/0223", &["1"], "line 2, column 1: a second board"),
        ("3110021002100223", &["7"], "the mover's symbol is neither L: the Ls are '1' and '2'"),
        (
            "3110021002100223",
            &["3"],
            "line 1, column 1: the squares with the mover's symbol '3' do not",
        ),
        ("3110021002100223", &["1", "0"], "'0' cannot be the symbol of"),
        ("3110021002100023", &["1"], "only '1' forms an L"),
        ("3110021002100220", &["1"], "the Ls are '1' and '2', but the other symbols"),
        ("N,R,R,M\n,B,R,\n,B,R,\n,B,B,N", &["R"], "the Ls are 'R' and 'B', but"),
        (",,,\n1,1,1,2\n1,2,2,2\n3,3,,\n,,,", &["1"], "it is not clear which of the empty cells"),
        ("3110/02\x071/0210/0223", &["1"], "line 1, column 8: found '\\u{7}'"),
        ("4 x # . .\n3 . * # .\n2 . * # #\n1 . * * x", &[], "the four '#' form no L"),
        ("4 x # # .\n3 . * #\n2 . * # .\n1 . * * x", &[], "line 2, column 3: row 2 has 3 squares"),
        (
            "o##./.*#./.*#./.**o",
            &[],
            "line 1, column 1: found 'o' in place of a square (#, *, x or .), or else",
        ),
        (". * * *\n# * . …\n# # # .\nx . . .", &[], "line 2, column 1: row 2 has 6 squares"),
        ("\".***/#*x /###./x...\"", &[], "line 1, column 10: a square is missing here"),
        (
            "[[4,0,0,0],[1,2,2,2],[1,1,1,2],[0,0,4,]]",
            &["1"],
            "line 1, column 39: a square is missing",
        ),
        ("#,#,#,*\n#,*,*,*\nx,.,x,\n.,.,.,.", &[], "line 3, column 7: a square is missing here"),
        (
            "4 x # # .\n3 . * # .\n2 . * # .\n1 . * * x\n  a b c d\n\n# to move",
            &[],
            "line 7, column 1: the input goes on",
        ),
        ("|x##.|\n|.*#.|\n|.*#.|\n|.**x|\nYour move", &[], "line 5, column 1: the input goes on"),
        (" \n", &["1"], "the input is empty"),
    ] {
        let error = read(text, names, "classic").unwrap_err().to_string();
        assert!(error.starts_with(message), "{text:?}: {error}");
    }
}

#[test]
fn a_board_of_other_rules_is_refused_and_they_are_named() {
    for (text, names, rules, fitting) in [
        ("#xx.x/###../***../x.*..", &[][..], "classic", Some("5x4n4")),
        ("#xx.x/###../***../x.*..", &[], "misere", Some("5x4n4-misere")),
        (
            "4 # x x . x\n3 # # # . .\n2 * * * . .\n1 x . * . .\na b c d e",
            &[],
            "classic",
            Some("5x4n4"),
        ),
        ("[[1,3,3,0,3],[1,1,1,0,0],[2,2,2,0,0],[3,0,2,0,0]]", &["1"], "classic", Some("5x4n4")),
        ("|1|3|3| | |\n|1|1|1| | |\n|2|2|2| | |\n| | |2| | |", &["1"], "classic", Some("5x4n2")),
        ("x##x/.*#./.*#./.**x", &[], "classic", Some("4x4n3")),
        ("3 1 W 1 1 4 4 4 1 2 4 E", &[], "classic", Some("4x4n3")),
        (OPENING, &[], "5x4n4", Some("classic")),
        ("#xx.x/###../***../x.*.", &[], "classic", None),
        ("x##o/.*#./.*#./.**x", &[], "classic", None),
        ("x###/.*#./.*#./.**x", &[], "classic", None),
    ] {
        let found = read(text, names, rules).unwrap_err().fitting_rules();
        assert_eq!(found, fitting.map(|name| name.parse().unwrap()), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_symbols_and_separators_give_the_same_board(
        index in 0..Position::COUNT,
        alphabet in Just("0 1 2 3 a B L1 -1 - . _ # * x red é".split(' ').collect::<Vec<_>>()).prop_shuffle(),
        [open, between, close, joint] in prop::sample::select(vec![
            ["", " ", "", "\n"], ["", ",", "", "/"], ["[", ", ", "]", ", "], ["| ", " | ", " |", "\n"],
            ["['", "', '", "']", ",\n"], ["", "\t", "", "\r\n"], ["", " ", "", " "], ["|", "|", "|", "\n+===+\n"],
        ]),
    ) {
        let position = Position::from_index(index).unwrap().to_string();
        let cell = |square: char| alphabet["#*x.".find(square).unwrap()];
        let row = |row: &str| format!("{open}{}{close}", row.chars().map(cell).collect::<Vec<_>>().join(between));
        let text = position.split('/').map(row).collect::<Vec<_>>().join(joint);
        prop_assert_eq!(read(&text, &alphabet[..1], "classic"), Ok(position), "{}", text);
    }

    #[test]
    fn a_misplaced_row_end_is_never_misread(
        index in 0..Position::COUNT,
        cuts in proptest::sample::subsequence((1..16).collect::<Vec<usize>>(), 3),
        row_end in prop::sample::select(vec!["/", "\n", "],[", ";", "|"]),
    ) {
        let squares = Position::from_index(index).unwrap().to_string().replace('/', "").replace('#', "L");
        let gap = |at: usize| if at == 0 { "" } else if cuts.contains(&at) { row_end } else { "," };
        let text: String = squares.char_indices().map(|(at, square)| format!("{}{square}", gap(at))).collect();
        let text = if row_end == "],[" { format!("[{text}]") } else { text };
        prop_assert_eq!(read(&text, &["L"], "classic").is_ok(), cuts == [4, 8, 12]);
    }

    #[test]
    fn any_text_gives_a_board_or_one_line(text in "([0-3#*x.,|;/ \n\\[\\]'\"=(+-]|\\PC|\x1b){0,60}", has_mover: bool) {
        match read(&text, &["1"][..has_mover.into()], "classic") {
            Ok(board) => prop_assert!(Board::parse(&board, Rules::CLASSIC).is_ok()),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control), "{}", error),
        }
    }
}
