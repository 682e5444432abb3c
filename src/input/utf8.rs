//! Turns a stream into UTF-8 without a byte-order mark.

use std::collections::VecDeque;
use std::io::{self, Read};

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

/// It never waits for more input while it has some to give, so a dialogue stays in step.
/// UTF-8 passes through unchecked, and broken UTF-16 becomes U+FFFD.
pub(crate) struct Utf8<R> {
    source: R,
    encoding: Option<Encoding>,
    /// The start of a mark or of a UTF-16 character.
    undecoded: Vec<u8>,
    decoded: VecDeque<u8>,
    /// A terminal gives its end of input only once, so it is remembered.
    has_ended: bool,
}

impl<R: Read> Utf8<R> {
    pub(crate) fn new(source: R) -> Utf8<R> {
        let (undecoded, decoded) = (Vec::new(), VecDeque::new());
        Utf8 { source, encoding: None, undecoded, decoded, has_ended: false }
    }

    fn decode(&mut self) {
        let start = &self.undecoded;
        if self.encoding.is_none() {
            if let Some(&(mark, encoding)) = MARKS.iter().find(|(mark, _)| start.starts_with(mark))
            {
                self.undecoded.drain(..mark.len());
                self.encoding = Some(encoding);
            } else if self.has_ended || !MARKS.iter().any(|(mark, _)| mark.starts_with(start)) {
                self.encoding = Some(Encoding::Utf8);
            }
        }
        match self.encoding {
            None => {}
            Some(Encoding::Utf8) => self.decoded = std::mem::take(&mut self.undecoded).into(),
            Some(Encoding::Utf16(unit)) => self.decode_utf16(unit),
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

impl<R: Read> Read for Utf8<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() && !self.has_ended && !buffer.is_empty() {
            let length = self.source.read(buffer)?;
            self.has_ended = length == 0;
            if let Some(Encoding::Utf8) = self.encoding {
                return Ok(length);
            }
            self.undecoded.extend_from_slice(&buffer[..length]);
            self.decode();
        }
        self.decoded.read(buffer)
    }
}

/// [`BufRead::fill_buf`](io::BufRead::fill_buf), tried again when a signal interrupts it.
#[inline]
pub(crate) fn fill<R: Read>(reader: &mut io::BufReader<R>) -> io::Result<&[u8]> {
    if reader.buffer().is_empty() {
        refill(reader)?;
    }
    Ok(reader.buffer())
}

#[cold]
fn refill(reader: &mut impl io::BufRead) -> io::Result<()> {
    loop {
        match reader.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result.map(|_| ()),
        }
    }
}
