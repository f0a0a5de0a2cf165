//! Whether something will fit. Systems promise more memory than they have and kill whoever then
//! uses it, so a successful allocation is no answer.

use std::fmt;

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// A number of bytes, shown as people say it: `225 MB`, `1.3 GB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(pub u64);

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let thousands = (self.0.max(1).ilog10() / 3).min(4);
        let amount = self.0 as f64 / 1000f64.powi(thousands as i32);
        let decimals = usize::from(amount < 10.0 && thousands > 0);
        write!(f, "{amount:.decimals$} {}", ["bytes", "kB", "MB", "GB", "TB"][thousands as usize])
    }
}

/// Something does not fit.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("it needs {needed} of {resource}, and {available} is available")]
pub struct NoRoom {
    resource: &'static str,
    needed: Size,
    available: Size,
}

pub(crate) fn check(resource: &'static str, needed: u64, available: u64) -> Result<(), NoRoom> {
    let no_room = NoRoom { resource, needed: Size(needed), available: Size(available) };
    if needed <= available { Ok(()) } else { Err(no_room) }
}

/// Refuses if this program cannot have so many more bytes of memory.
pub fn check_memory(bytes: u64) -> Result<(), NoRoom> {
    check("memory", bytes, available_memory())
}

/// The memory that this program can still take without swapping, or passing its container's limit.
/// Where the system does not tell, there is no known limit.
pub fn available_memory() -> u64 {
    let Ok(mut system) = System::new() else { return u64::MAX };
    system.refresh_memory();
    let machine = system.available_memory();
    let container = sysinfo::get_current_pid().ok().and_then(|pid| {
        let only_us = ProcessesToUpdate::Some(&[pid]);
        system.refresh_processes_specifics(only_us, false, ProcessRefreshKind::nothing());
        system.process(pid)?.cgroup_limits()
    });
    // A container's own figure for free memory leaves out cached files, which would give way.
    machine.min(container.map_or(u64::MAX, |limits| limits.total_memory.saturating_sub(limits.rss)))
}
