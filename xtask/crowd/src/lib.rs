//! Crowds of online players, each for a `mancala serve` that it starts on loopback.
//!
//! This is a package of its own so that the other tasks need not build a network stack, and so
//! that the program's tests can run a small crowd.

pub mod load;
pub mod restarts;
mod server;
mod strangers;
mod table;
mod wire;

/// Runs on one thread, which leaves the rest of the machine to the server.
fn block_on<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    rlimit::increase_nofile_limit(1 << 16)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(work)
}
