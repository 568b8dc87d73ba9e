//! Opens a file or stdin as text.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use crate::cli::failure::{Failure, tell};
use crate::decoding::{decode, utf16};
use crate::text::printable;

/// The most that a story or a record may take up, in bytes.
pub const LIMIT: usize = 16 << 20;

pub struct Input {
    pub name: String,
    pub reader: BufReader<Box<dyn Read>>,
}

impl Input {
    /// `-` is stdin. UTF-16 can't be split at a byte, so that alone is read whole.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let name = if path == "-" { "stdin".into() } else { printable(path.display()) };
        let source: Box<dyn Read> = match path == "-" {
            true => Box::new(io::stdin()),
            false => Box::new(File::open(path).map_err(|error| Failure::BadInput(format!("{name}: {error}")))?),
        };
        let mut input = Self { name, reader: BufReader::new(source) };
        if input.reader.fill_buf().is_ok_and(|start| utf16(start).is_some()) {
            let mut bytes = Vec::new();
            input.reader.read_to_end(&mut bytes).map_err(|error| input.fault(error))?;
            input.reader = BufReader::new(Box::new(Cursor::new(decode(&bytes).map_err(|error| input.fault(error))?.0)));
        }
        Ok(input)
    }

    /// Whether it starts as JSON does.
    pub fn holds_records(&mut self) -> bool {
        let start = self.reader.fill_buf().unwrap_or_default();
        matches!(start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start).trim_ascii_start(), [b'{' | b'[', ..])
    }

    pub fn fault(&self, cause: impl Display) -> Failure {
        Failure::BadInput(format!("{}: {cause}", self.name))
    }

    pub fn text(&mut self) -> Result<String, Failure> {
        let mut bytes = Vec::new();
        self.reader.by_ref().take(LIMIT as u64 + 1).read_to_end(&mut bytes).map_err(|error| self.fault(error))?;
        if bytes.len() > LIMIT {
            return Err(self.fault("larger than the limit of 16 MB"));
        }
        let (text, warning) = decode(&bytes).map_err(|error| self.fault(error))?;
        warning.inspect(|warning| tell(format_args!("warning: {}: {warning}", self.name)));
        Ok(text)
    }
}
