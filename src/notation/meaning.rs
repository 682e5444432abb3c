//! Maps a typed character to the ASCII one that it stands for. The program `lgame` includes this too.

/// The ASCII character that a person means by `written`, or else `written` itself: `＃` is `#`,
/// and `X` and `×` are `x`. Blanks become a space, and line ends stay.
#[inline]
pub fn meaning(written: char) -> char {
    match written {
        'X' => 'x',
        ' '..='~' | '\n' | '\r' => written,
        _ => unusual_meaning(written),
    }
}

fn unusual_meaning(written: char) -> char {
    match written {
        'Ｘ' | '×' => 'x',
        '\u{ff01}'..='\u{ff5e}' => char::from((written as u32 - 0xfee0) as u8),
        // What the keys for . / and - give on a Chinese or Japanese keyboard.
        '。' | '｡' => '.',
        '、' => '/',
        'ー' | 'ｰ' => '-',
        '\u{2212}' | '\u{2010}' | '\u{2011}' => '-',
        // A byte-order mark and a zero-width space.
        '\u{feff}' | '\u{200b}' => ' ',
        _ if written.is_whitespace() => ' ',
        _ => written,
    }
}
