//! Reads a file or stdin, whole or a line at a time.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use crate::cli::Failure;
use crate::text::decode;

/// The most that a story or a line may take up, in bytes.
const LIMIT: usize = 16 << 20;

pub struct Input {
    pub name: String,
    reader: Box<dyn BufRead>,
}

impl Input {
    /// `-` is stdin.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        if path == "-" {
            return Ok(Self { name: "stdin".into(), reader: Box::new(io::stdin().lock()) });
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| Failure::BadInput(format!("{name}: {error}")))?;
        Ok(Self { name, reader: Box::new(BufReader::new(file)) })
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
        decode(&bytes).map_err(|error| self.fault(error))
    }

    /// Readies the input for [`Self::line`]. UTF-16 can't be split at a byte, so that alone is read whole.
    pub fn by_lines(mut self) -> Result<Self, Failure> {
        if let Ok([0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [1..=255, 0, ..] | [0, 1..=255, ..]) = self.reader.fill_buf() {
            let mut bytes = Vec::new();
            self.reader.read_to_end(&mut bytes).map_err(|error| self.fault(error))?;
            self.reader = Box::new(Cursor::new(decode(&bytes).map_err(|error| self.fault(error))?));
        }
        Ok(self)
    }

    /// The next line, or why it alone can't be read; `None` at the end.
    pub fn line(&mut self) -> Result<Option<Result<String, &'static str>>, Failure> {
        let mut bytes = Vec::new();
        self.reader.by_ref().take(LIMIT as u64 + 1).read_until(b'\n', &mut bytes).map_err(|error| self.fault(error))?;
        if bytes.len() > LIMIT && !bytes.ends_with(b"\n") {
            self.reader.skip_until(b'\n').map_err(|error| self.fault(error))?;
            return Ok(Some(Err("longer than the limit of 16 MB")));
        }
        Ok((!bytes.is_empty()).then(|| decode(&bytes).map_err(|_| "not UTF-8 text")))
    }
}
