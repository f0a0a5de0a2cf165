//! The files that users bring.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::Context;
use encoding_rs_io::DecodeReaderBytesBuilder;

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
