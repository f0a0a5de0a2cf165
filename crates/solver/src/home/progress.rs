//! What a long solve has proved so far: a file for each position.

use bytemuck::Zeroable;
use mancala_engine::Fact;
use mancala_rules::Position;

use super::{Home, WriteError, folder::Entry};
use crate::available_memory;

const FORMAT: u32 = 1;
/// Facts are stored as they lie in memory.
const BYTE_ORDER: &str = if cfg!(target_endian = "little") { "little" } else { "big" };

/// Enough to take up a solve where it stopped.
#[derive(Default)]
pub struct Progress {
    /// The nodes searched by all runs so far.
    pub nodes: u64,
    /// What took long to prove.
    pub facts: Vec<Fact>,
}

fn entry(position: &Position) -> Entry {
    let subject = format!("{} {position}", position.rules());
    Entry {
        name: format!("{}-{:08x}.facts", position.rules(), crc32fast::hash(subject.as_bytes())),
        label: format!("mancala progress {FORMAT} {} {BYTE_ORDER} {subject}", Fact::VERSION),
    }
}

impl Home {
    /// The progress stored for `position`, if there is any and it is sound.
    pub fn progress(&self, position: &Position) -> Option<Progress> {
        let mut file = self.progress.reader(&entry(position))?;
        let mut nodes = [0; 8];
        file.fill(&mut nodes)?;
        let bytes = Some(file.left()).filter(|&bytes| bytes <= available_memory())?;
        let mut facts = vec![Fact::zeroed(); usize::try_from(bytes).ok()? / size_of::<Fact>()];
        file.fill(bytemuck::cast_slice_mut(&mut facts))?;
        file.verify().then_some(Progress { nodes: u64::from_le_bytes(nodes), facts })
    }

    /// Replaces the progress stored for `position`.
    pub fn store_progress(
        &self,
        position: &Position,
        progress: &Progress,
    ) -> Result<(), WriteError> {
        let parts = [&progress.nodes.to_le_bytes()[..], bytemuck::cast_slice(&progress.facts)];
        self.progress.write(&entry(position), &parts)
    }
}
