//! The files that users bring.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

const MAX_RECORD_BYTES: u64 = 64 << 20;

/// A file, or standard input for `-`, as UTF-8.
pub fn open(path: &Path) -> anyhow::Result<impl Read + use<>> {
    let bytes: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path).with_context(|| unreadable(path))?),
    };
    Ok(DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(bytes))
}

/// The context for an error in reading one.
pub fn unreadable(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

/// The text of a file of records.
pub fn records(path: &Path) -> anyhow::Result<String> {
    let mut text = String::new();
    let read = open(path)?.take(MAX_RECORD_BYTES + 1).read_to_string(&mut text);
    ensure!(
        text.len() as u64 <= MAX_RECORD_BYTES,
        "records are read up to {} MiB",
        MAX_RECORD_BYTES >> 20
    );
    read.map(|_| text).with_context(|| unreadable(path))
}
