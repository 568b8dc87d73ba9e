//! A backup as text: JSON with the text of every file, packed if it would otherwise be too large to read back.

use std::collections::BTreeMap;

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use super::{Backup, names};
use crate::dollar::formats::{BACKUP_FORMAT, FormatError, MAX_BYTES, is_backup, quoted};
use crate::text::{printable, printable_json};
use crate::words::say;

const VERSION: u32 = 1;
const MOST_UNPACKED: usize = 128 << 20;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error("{}", say!("backup-not-one"))]
    NotOne,
    #[error("{}", say!("backup-later", version = .0.to_string()))]
    LaterVersion(u32),
    #[error("{}", say!("backup-cut-short"))]
    CutShort,
    #[error("{}", say!("backup-damaged", cause = printable(.0)))]
    Damaged(String),
    #[error("{}", say!("backup-bad-name", name = quoted(.0)))]
    BadName(String),
    #[error("{}", say!("backup-too-much"))]
    TooMuch,
}

impl From<serde_json::Error> for BackupError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() { Self::CutShort } else { Self::Damaged(error.to_string()) }
    }
}

type Files = BTreeMap<String, String>;

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Layout<F> {
    format: String,
    version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    files: Option<F>,
    /// The JSON of `files`, compressed with zlib, in Base64.
    #[serde(skip_serializing_if = "Option::is_none")]
    packed: Option<String>,
}

impl Backup {
    pub fn read(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > MAX_BYTES {
            return Err(FormatError::TooLarge.into());
        }
        let text = crate::decoding::decode_unicode(bytes).map_err(FormatError::NotText)?;
        if !is_backup(&text) {
            return Err(if text.trim().is_empty() { FormatError::Empty.into() } else { BackupError::NotOne });
        }
        let Header { version } = serde_json::from_str(&text)?;
        if version > VERSION {
            return Err(BackupError::LaterVersion(version));
        }
        let Layout::<Files> { files, packed, .. } = serde_json::from_str(&text)?;
        let files = match (files, packed) {
            (Some(files), None) => files,
            (None, Some(packed)) => unpack(&packed)?,
            _ => return Err(BackupError::Damaged(say!("backup-no-files"))),
        };
        match files.iter().find(|(key, text)| !names::is_portable(key) || text.len() > MAX_BYTES) {
            Some((key, _)) if !names::is_portable(key) => Err(BackupError::BadName(printable(key))),
            Some(_) => Err(BackupError::TooMuch),
            None => Ok(Self { files }),
        }
    }

    /// The same files give the same text. What [`Self::read`] would refuse is not written.
    pub fn write(&self) -> Result<String, BackupError> {
        self.write_within(MAX_BYTES)
    }

    fn write_within(&self, limit: usize) -> Result<String, BackupError> {
        let text = |files: Option<&Files>, packed| {
            let layout = Layout { format: BACKUP_FORMAT.into(), version: VERSION, files, packed };
            let json = serde_json::to_string_pretty(&layout)?;
            Ok::<String, BackupError>(json.split('\n').map(|line| printable_json(line) + "\n").collect())
        };
        let plain = text(Some(&self.files), None)?;
        if plain.len() <= limit {
            return Ok(plain);
        }
        let json = Some(serde_json::to_vec(&self.files)?).filter(|json| json.len() <= MOST_UNPACKED);
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&json.ok_or(BackupError::TooMuch)?, 6);
        Some(text(None, Some(BASE64.encode(&packed)))?).filter(|text| text.len() <= limit).ok_or(BackupError::TooMuch)
    }
}

fn unpack(packed: &str) -> Result<Files, BackupError> {
    let damaged = |cause: &dyn std::fmt::Display| BackupError::Damaged(format!("`packed`: {cause}"));
    let bytes = BASE64.decode(packed.as_bytes()).map_err(|error| damaged(&error))?;
    let json = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&bytes, MOST_UNPACKED);
    serde_json::from_slice(&json.map_err(|error| damaged(&error))?).map_err(|error| damaged(&error))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holding(key: &str, text: &str) -> Backup {
        Backup { files: [(key.into(), text.into())].into() }
    }

    #[test]
    fn what_is_too_large_is_packed_and_then_refused() {
        let backup = holding("notes.txt", &"\"棋\"\r\n\u{202e}".repeat(500));
        let [plain, packed] = [100_000, 1_000].map(|limit| backup.write_within(limit).unwrap());
        assert!(plain.contains("\"files\"") && packed.contains("\"packed\"") && packed.len() <= 1_000);
        for text in [plain, packed] {
            assert_eq!(Backup::read(text.as_bytes()).as_ref(), Ok(&backup));
        }
        assert_eq!(backup.write_within(100), Err(BackupError::TooMuch));
    }

    #[test]
    fn each_refusal_names_its_cause() {
        let good = holding("a.txt", "text").write().unwrap();
        let cases = [
            (String::new(), "empty"),
            (include_str!("../../../tests/fixtures/original.json").into(), "not a backup"),
            (good[..good.len() - 12].into(), "cut short"),
            (good.replace("\"version\": 1", "\"version\": 2").replace("\"text\"", "[]"), "later release (format 2)"),
            (good.replace("\"text\"", "7"), "line 5"),
            (good.replace("files", "lost"), "either `files` or `packed`"),
            (good.replace("\"files\"", "\"packed\": \"AAAA\", \"x\""), "damaged: `packed`"),
            (good.replace("a.txt", "../a.txt"), "../a.txt"),
            (good.clone() + &" ".repeat(MAX_BYTES), "16 MB"),
        ];
        for (text, cause) in cases {
            let message = Backup::read(text.as_bytes()).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
