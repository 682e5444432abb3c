//! Finds the `board` column of a table with a header: CSV, tab-separated values or Markdown.

use std::borrow::Cow;

use lgame::internal::meaning;

pub const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];

/// What a header line says about the rows below it.
#[derive(Clone, Copy)]
pub struct Header {
    /// `None` if `board` is the only column. A board may then have commas of its own.
    separator: Option<char>,
    /// Whether each row is printed as a list, as in `["id", "board"]`.
    is_list: bool,
    columns: usize,
    board_column: usize,
}

/// One field of a row.
pub struct Field<'a> {
    /// All of the row that comes before the field's text.
    pub before: &'a str,
    /// The text, without the double quotes around it.
    pub text: Cow<'a, str>,
}

impl Header {
    /// Reads a line as a header, if it names a column `board`.
    pub fn of(line: &str) -> Option<Header> {
        let is_board =
            |name: &Field<'_>| name.text.trim_matches(is_padding).eq_ignore_ascii_case("board");
        let is_list = line.starts_with("[\"");
        [None].into_iter().chain(SEPARATORS.map(Some)).find_map(|separator| {
            let names = fields(line, separator, is_list)?;
            let board_column = names.iter().position(is_board)?;
            Some(Header { separator, is_list, columns: names.len(), board_column })
        })
    }

    /// Whether a line with nothing but a board has that board in the right column.
    pub fn starts_with_board(self) -> bool {
        self.board_column == 0
    }

    /// Whether a row ends inside double quotes, so that the next line may continue it.
    pub fn is_unfinished(self, row: &str) -> bool {
        row.contains('"') && fields(row, self.separator, self.is_list).is_none()
    }

    /// Whether a row is an empty one of a spreadsheet, or the `|---|---|` of a Markdown table.
    pub fn is_filler(self, row: &str) -> bool {
        let is_rule = self.separator == Some('|') && row.contains("--");
        row.chars().all(|c| SEPARATORS.contains(&c) || is_padding(c) || is_rule && "-:".contains(c))
    }

    /// The field of a row that is in the `board` column, or why there is none.
    pub fn board_field(self, row: &str) -> Result<Field<'_>, String> {
        let mut fields =
            fields(row, self.separator, self.is_list).ok_or("a double quote is never closed")?;
        let is_empty = |field: &Field<'_>| field.text.chars().all(is_padding);
        // More fields may mean that the rows start with an index that the header does not name, so
        // that every column is shifted. A board in the first field shows that there is no index.
        let has_too_many = fields.len() > self.columns
            && !(self.starts_with_board() && fields[self.columns..].iter().all(is_empty));
        if has_too_many || fields.len() <= self.board_column {
            let (found, columns) = (fields.len(), self.columns);
            let plural = if found == 1 { "" } else { "s" };
            return Err(format!(
                "the row has {found} field{plural}, but the header has {columns}; \
                 expected one field for each column, in double quotes if it holds the separator"
            ));
        }
        let field = fields.swap_remove(self.board_column);
        if is_empty(&field) { Err("the board field is empty".to_owned()) } else { Ok(field) }
    }
}

fn is_padding(written: char) -> bool {
    " \"'".contains(meaning(written))
}

/// Splits a row by the usual rules of CSV. It gives `None` if a double quote is not closed.
fn fields(row: &str, separator: Option<char>, is_list: bool) -> Option<Vec<Field<'_>>> {
    let (row, mut start) = match row.trim_end_matches([' ', ',']).strip_suffix(']') {
        Some(list) if is_list && list.starts_with('[') => (list, 1),
        _ => (row, 0),
    };
    let mut fields = Vec::new();
    let end_after =
        |at: usize| row[at..].find(|c| Some(c) == separator).map_or(row.len(), |n| at + n);
    while start <= row.len() {
        let mut end = end_after(start);
        let mut field = Field { before: &row[..start], text: row[start..end].into() };
        if let Some(inside) = row[start..].trim_start_matches(' ').strip_prefix('"') {
            let open = row.len() - inside.len();
            let close = open + closing_quote(inside)?;
            end = end_after(close);
            // With more text after its closing quote, the field is taken as it stands.
            field = match row[close + 1..end].trim() {
                "" => Field {
                    before: &row[..open],
                    text: row[open..close].replace("\"\"", "\"").into(),
                },
                _ => Field { text: row[start..end].into(), ..field },
            };
        }
        fields.push(field);
        start = end + 1;
    }
    Some(fields)
}

/// Where the first double quote is that is not doubled.
fn closing_quote(text: &str) -> Option<usize> {
    let mut quotes = text.match_indices('"').map(|(at, _)| at).peekable();
    loop {
        let quote = quotes.next()?;
        if quotes.next_if_eq(&(quote + 1)).is_none() {
            return Some(quote);
        }
    }
}
