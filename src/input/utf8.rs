//! Turns a stream into UTF-8 without a byte-order mark.

use std::io::{self, BufRead, ErrorKind};

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

const MARKS: [(&[u8], Encoding); 3] = [
    (b"\xef\xbb\xbf", Encoding::Utf8),
    (b"\xff\xfe", Encoding::Utf16(u16::from_le_bytes)),
    (b"\xfe\xff", Encoding::Utf16(u16::from_be_bytes)),
];

/// The most bytes to convert at once, since a source in memory offers all that it has.
const MAX_CHUNK: usize = 1 << 16;

/// It never waits for more input while it has some to give, so a dialogue stays in step.
/// UTF-8 passes through unchecked and uncopied, and broken UTF-16 becomes U+FFFD.
pub(crate) struct Utf8<R> {
    source: R,
    encoding: Option<Encoding>,
    /// How much of the source's own buffer is known to be there, and to need no conversion.
    direct: usize,
    /// The start of a mark or of a UTF-16 character.
    undecoded: Vec<u8>,
    decoded: Vec<u8>,
    decoded_start: usize,
    /// A terminal gives its end of input only once, so it is remembered.
    has_ended: bool,
}

impl<R: BufRead> Utf8<R> {
    pub(crate) fn new(source: R) -> Utf8<R> {
        let (undecoded, decoded) = (Vec::new(), Vec::new());
        Utf8 {
            source,
            encoding: None,
            direct: 0,
            undecoded,
            decoded,
            decoded_start: 0,
            has_ended: false,
        }
    }

    /// The next bytes, as [`BufRead::fill_buf`] gives them: none at the end.
    #[inline]
    pub(crate) fn fill(&mut self) -> io::Result<&[u8]> {
        if self.direct == 0 && self.decoded_start == self.decoded.len() {
            self.refill()?;
        }
        if self.direct > 0 {
            self.source.fill_buf()
        } else {
            Ok(&self.decoded[self.decoded_start..])
        }
    }

    #[inline]
    pub(crate) fn consume(&mut self, count: usize) {
        if self.direct > 0 {
            self.direct = self.direct.saturating_sub(count);
            self.source.consume(count);
        } else {
            self.decoded_start += count;
        }
    }

    #[cold]
    fn refill(&mut self) -> io::Result<()> {
        self.decoded.clear();
        self.decoded_start = 0;
        while self.decoded.is_empty() && !self.has_ended {
            let chunk = match self.source.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                chunk => chunk?,
            };
            self.has_ended = chunk.is_empty();
            let length = match self.encoding {
                Some(Encoding::Utf8) => {
                    self.direct = chunk.len();
                    break;
                }
                Some(Encoding::Utf16(_)) => chunk.len().min(MAX_CHUNK),
                None => chunk.len().min(1),
            };
            self.undecoded.extend_from_slice(&chunk[..length]);
            self.source.consume(length);
            match self.encoding {
                Some(Encoding::Utf16(unit)) => self.decode_utf16(unit),
                _ => self.look_for_mark(),
            }
        }
        Ok(())
    }

    fn look_for_mark(&mut self) {
        let start = &self.undecoded;
        if let Some(&(_, encoding)) = MARKS.iter().find(|(mark, _)| mark == start) {
            self.undecoded.clear();
            self.encoding = Some(encoding);
        } else if self.has_ended || !MARKS.iter().any(|(mark, _)| mark.starts_with(start)) {
            self.decoded.append(&mut self.undecoded);
            self.encoding = Some(Encoding::Utf8);
        }
    }

    fn decode_utf16(&mut self, unit: fn([u8; 2]) -> u16) {
        let (mut pairs, _) = self.undecoded.as_chunks::<2>();
        if let [whole @ .., last] = pairs
            && (0xd800..0xdc00).contains(&unit(*last))
        {
            pairs = whole;
        }
        let is_cut_off = self.has_ended && pairs.len() * 2 < self.undecoded.len();
        let characters = char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).map(Result::ok);
        for character in characters.chain(is_cut_off.then_some(None)) {
            let character = character.unwrap_or(char::REPLACEMENT_CHARACTER);
            self.decoded.extend(character.encode_utf8(&mut [0; 4]).as_bytes());
        }
        self.undecoded.drain(..pairs.len() * 2);
    }
}
