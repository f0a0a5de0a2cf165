//! Files that are either whole or absent.
//!
//! ```text
//! a label that says what the file is, and a line end | the content | CRC-32 of both, little-endian
//! ```
//!
//! Nothing is synced to disk: what a power cut tears, the checksum refuses.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use crate::{NoRoom, room};

/// Held by whoever is writing. The system lets go of it when they end, however they end.
const LOCK: &str = "lock";
/// Every file is written under this name and then renamed, so a kill leaves at most one scrap.
const PART: &str = "writing.part";
const CHECKSUM_BYTES: u64 = 4;
/// Small enough to be still in the processor's cache when it is summed.
const CHUNK: usize = 256 << 10;

/// Why a file was not stored.
#[derive(Debug, thiserror::Error)]
#[error("cannot write to {}: {cause}", folder.display())]
pub struct WriteError {
    folder: PathBuf,
    cause: io::Error,
}

/// What a file is called, and the label that it must bear.
pub struct Entry {
    pub name: String,
    pub label: String,
}

pub struct Folder(PathBuf);

impl Folder {
    /// Clears away what a killed writer left.
    pub fn open(path: PathBuf) -> Folder {
        if let Ok(lock) = File::open(path.join(LOCK))
            && lock.try_lock().is_ok()
        {
            let _ = fs::remove_file(path.join(PART));
        }
        Folder(path)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.join(name).is_file()
    }

    /// The file, if it is there and bears the right label.
    pub fn reader(&self, entry: &Entry) -> Option<Reader> {
        let file = File::open(self.0.join(&entry.name)).ok()?;
        let left = file.metadata().ok()?.len().checked_sub(CHECKSUM_BYTES)?;
        let mut reader = Reader { file, left, sum: crc32fast::Hasher::new() };
        let mut label = vec![0; entry.label.len() + 1];
        reader.fill(&mut label)?;
        (label.strip_suffix(b"\n")? == entry.label.as_bytes()).then_some(reader)
    }

    /// Refuses if the disk cannot take so many more bytes, or the folder cannot be written.
    pub fn check_room(&self, bytes: u64) -> Result<(), WriteError> {
        self.lock().and_then(|_| self.has_room(bytes)).map_err(|cause| self.error(cause))
    }

    pub fn write(&self, entry: &Entry, parts: &[&[u8]]) -> Result<(), WriteError> {
        let _lock = self.lock().map_err(|cause| self.error(cause))?;
        let part = self.0.join(PART);
        let write = || {
            self.has_room(parts.iter().map(|part| part.len() as u64).sum())?;
            let mut file = File::create(&part)?;
            let mut sum = crc32fast::Hasher::new();
            let label = [entry.label.as_bytes(), b"\n"];
            for chunk in label.iter().chain(parts).flat_map(|part| part.chunks(CHUNK)) {
                sum.update(chunk);
                file.write_all(chunk)?;
            }
            file.write_all(&sum.finalize().to_le_bytes())?;
            drop(file);
            fs::rename(&part, self.0.join(&entry.name))
        };
        write().map_err(|cause| {
            let _ = fs::remove_file(&part);
            self.error(cause)
        })
    }

    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.0)?;
        let lock = File::create(self.0.join(LOCK))?;
        lock.lock()?;
        Ok(lock)
    }

    fn has_room(&self, bytes: u64) -> io::Result<()> {
        let full = |no_room: NoRoom| io::Error::new(io::ErrorKind::StorageFull, no_room);
        room::check("disk space", bytes, fs4::available_space(&self.0)?).map_err(full)
    }

    fn error(&self, cause: io::Error) -> WriteError {
        WriteError { folder: self.0.clone(), cause }
    }
}

/// A file's content. Nothing read from it may be trusted before [`Reader::verify`] says so.
pub struct Reader {
    file: File,
    left: u64,
    sum: crc32fast::Hasher,
}

impl Reader {
    /// The bytes of content not yet read.
    pub fn left(&self) -> u64 {
        self.left
    }

    pub fn fill(&mut self, bytes: &mut [u8]) -> Option<()> {
        self.left = self.left.checked_sub(bytes.len() as u64)?;
        for chunk in bytes.chunks_mut(CHUNK) {
            self.file.read_exact(chunk).ok()?;
            self.sum.update(chunk);
        }
        Some(())
    }

    /// Whether all the content has been read, and is what was written.
    pub fn verify(mut self) -> bool {
        let mut stored = [0; CHECKSUM_BYTES as usize];
        self.left == 0
            && self.file.read_exact(&mut stored).is_ok()
            && stored == self.sum.finalize().to_le_bytes()
    }
}
