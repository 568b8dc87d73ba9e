//! Splits JSON Lines or a JSON array into records, each as soon as it has arrived.

use std::io::{self, BufRead};

use serde_json::Value;

use super::input::{Input, LIMIT};
use crate::cli::failure::{Failure, tell};
use crate::decoding::decode;

pub struct Record {
    /// The line that it starts on.
    pub line: u64,
    /// Or why it alone can't be read.
    pub value: Result<Value, String>,
}

pub struct Records {
    pub input: Input,
    /// Whether any record may go on over several lines. Otherwise only one does whose first line is a lone `{`, since
    /// a program at the other end of a pipe waits for its broken line to be answered.
    may_wrap: bool,
    line: u64,
    follows_return: bool,
    is_in_array: bool,
}

/// A record's bytes so far, and where in its JSON they end.
#[derive(Default)]
struct Partial {
    bytes: Vec<u8>,
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl Partial {
    fn push(&mut self, byte: u8) {
        match byte {
            _ if self.is_escaped => self.is_escaped = false,
            b'\\' => self.is_escaped = self.is_in_string,
            b'"' => self.is_in_string ^= true,
            _ if self.is_in_string => {}
            b'{' | b'[' => self.depth += 1,
            b'}' | b']' => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        if self.bytes.len() <= LIMIT {
            self.bytes.push(byte);
        }
    }

    fn parse(&self, warn: impl FnOnce(&String)) -> Result<Value, String> {
        if self.bytes.len() > LIMIT {
            return Err("longer than the limit of 16 MB".into());
        }
        let (text, warning) = decode(&self.bytes).map_err(|_| "not text")?;
        warning.inspect(warn);
        serde_json::from_str(without_lone_surrogates(&text).trim_end().trim_end_matches(',')).map_err(|error| {
            match error.line() {
                1 => format!("not valid JSON at column {}", error.column()),
                line => format!("not valid JSON on line {line} of the record"),
            }
        })
    }
}

/// A reply that is cut inside an emoji has one, which Python writes and `serde_json` refuses. Every column stays put.
fn without_lone_surrogates(json: &str) -> String {
    let unit = |at: usize| u16::from_str_radix(json.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    let (mut mended, mut next) = (json.to_owned(), 0);
    for (at, _) in json.match_indices('\\') {
        match (unit(at), unit(at + 6)) {
            _ if at < next => {}
            (Some(0xd800..0xdc00), Some(0xdc00..0xe000)) => next = at + 12,
            (Some(0xd800..0xe000), _) => mended.replace_range(at..at + 6, "\\ufffd"),
            _ => next = at + 2,
        }
    }
    mended
}

impl Records {
    pub fn new(input: Input, may_wrap: bool) -> Self {
        Self { input, may_wrap, line: 1, follows_return: false, is_in_array: false }
    }

    pub fn next(&mut self) -> Result<Option<Record>, Failure> {
        self.read().map_err(|error| self.input.fault(error))
    }

    fn read(&mut self) -> io::Result<Option<Record>> {
        let (mut record, mut line, mut wraps) = (Partial::default(), self.line, self.may_wrap);
        while let Some(byte) = self.byte()? {
            if record.bytes.is_empty() {
                line = self.line;
                if byte.is_ascii_whitespace() || (self.is_in_array && byte == b',') {
                    continue;
                }
                if (self.is_in_array && byte == b']') || (!self.is_in_array && byte == b'[' && self.opens_array()?) {
                    self.is_in_array ^= true;
                    continue;
                }
            }
            if byte == b'\n' {
                wraps |= record.bytes.trim_ascii_end() == b"{";
                let is_open = record.depth > 0 && !record.is_in_string;
                if !(is_open && (self.is_in_array || (wraps && self.peek()? != Some(b'{')))) {
                    break;
                }
            }
            record.push(byte);
            if record.bytes == "\u{feff}".as_bytes() {
                record.bytes.clear();
            } else if self.is_in_array && record.depth == 0 && !record.is_in_string {
                let ends_value = matches!(byte, b'}' | b']') || matches!(self.peek()?, Some(b',' | b']'));
                if ends_value {
                    break;
                }
            }
        }
        if record.bytes.is_empty() {
            let is_cut_short = std::mem::take(&mut self.is_in_array);
            return Ok(is_cut_short.then(|| Record { line, value: Err("the array is never closed".into()) }));
        }
        // One fault is enough for a file that stops inside a record.
        self.is_in_array = self.is_in_array && (record.depth == 0 || self.peek()?.is_some());
        let warn =
            |warning: &String| tell(format_args!("warning: {}: the record on line {line}: {warning}", self.input.name));
        Ok(Some(Record { line, value: record.parse(warn) }))
    }

    /// After a `[`, which may also start a stray line such as "[INFO] done".
    fn opens_array(&mut self) -> io::Result<bool> {
        while matches!(self.peek()?, Some(b' ' | b'\t')) {
            self.byte()?;
        }
        Ok(matches!(self.peek()?, Some(b'{' | b']' | b'\r' | b'\n')))
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        if self.follows_return && self.input.reader.fill_buf()?.starts_with(b"\n") {
            self.input.reader.consume(1);
        }
        self.follows_return = false;
        Ok(self.input.reader.fill_buf()?.first().copied())
    }

    /// Every kind of line end comes as one `\n`.
    fn byte(&mut self) -> io::Result<Option<u8>> {
        let Some(byte) = self.peek()? else { return Ok(None) };
        self.input.reader.consume(1);
        self.follows_return = byte == b'\r';
        let byte = if self.follows_return { b'\n' } else { byte };
        self.line += u64::from(byte == b'\n');
        Ok(Some(byte))
    }
}
