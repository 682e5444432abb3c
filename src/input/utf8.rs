//! Turns a stream of UTF-8 or UTF-16 into UTF-8 without a byte-order mark.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// UTF-8 passes through unchecked, and broken UTF-16 becomes U+FFFD.
///
/// The decoder waits for three bytes, which would stall a dialogue that starts with a short line,
/// and it reads ahead. So it gets only the streams whose first byte may start a mark.
pub(crate) struct Utf8<R> {
    plain: Option<FusedReader<R>>,
    decoded: Option<BufReader<DecodeReaderBytes<FusedReader<R>, Vec<u8>>>>,
    has_started: bool,
}

impl<R: BufRead> Utf8<R> {
    pub(crate) fn new(source: R) -> Utf8<R> {
        let plain = Some(FusedReader { source, buffered: 0, has_ended: false });
        Utf8 { plain, decoded: None, has_started: false }
    }

    /// The next bytes, as [`BufRead::fill_buf`] gives them: none at the end.
    #[inline(always)]
    pub(crate) fn fill(&mut self) -> io::Result<&[u8]> {
        if !self.has_started {
            self.start()?;
        }
        match (&mut self.plain, &mut self.decoded) {
            (Some(plain), _) => plain.fill(),
            (_, decoded) => decoded.as_mut().map_or(Ok(&[]), BufRead::fill_buf),
        }
    }

    #[inline]
    pub(crate) fn consume(&mut self, count: usize) {
        match (&mut self.plain, &mut self.decoded) {
            (Some(plain), _) => plain.consume(count),
            (_, decoded) => decoded.iter_mut().for_each(|decoded| decoded.consume(count)),
        }
    }

    #[cold]
    fn start(&mut self) -> io::Result<()> {
        if let Some([0xef | 0xfe | 0xff, ..]) =
            self.plain.as_mut().map(FusedReader::fill).transpose()?
        {
            let mut builder = DecodeReaderBytesBuilder::new();
            builder.utf8_passthru(true).strip_bom(true);
            let decoder = self.plain.take().map(|source| builder.build(source));
            self.decoded = decoder.map(|decoder| BufReader::with_capacity(1 << 16, decoder));
        }
        self.has_started = true;
        Ok(())
    }
}

/// A reader that stays at its end once it has reached it: a terminal reports Ctrl-D only once.
/// It also retries a read that a signal has interrupted.
struct FusedReader<R> {
    source: R,
    /// How much the source's buffer is known to hold.
    buffered: usize,
    has_ended: bool,
}

impl<R: BufRead> FusedReader<R> {
    #[inline(always)]
    fn fill(&mut self) -> io::Result<&[u8]> {
        if self.buffered == 0 && !self.wait_for_more()? {
            return Ok(&[]);
        }
        self.source.fill_buf()
    }

    #[cold]
    fn wait_for_more(&mut self) -> io::Result<bool> {
        while self.buffered == 0 && !self.has_ended {
            match self.source.fill_buf() {
                Ok(chunk) => (self.buffered, self.has_ended) = (chunk.len(), chunk.is_empty()),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(!self.has_ended)
    }

    #[inline]
    fn consume(&mut self, count: usize) {
        self.buffered = self.buffered.saturating_sub(count);
        self.source.consume(count);
    }
}

impl<R: BufRead> Read for FusedReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}
