use std::{
    io::{self, BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
};

use anyhow::Context;
use tempfile::TempDir;
use wait4::{ResourceUsage, Wait4};

/// A `mancala serve` that takes the crowd for its proxy, so that each class of players has an
/// address of its own, and the default limits apply.
pub struct Server {
    child: Option<Child>,
    pub port: u16,
}

/// An empty home beside the program. The usual temporary folder may be in memory, where a sync
/// costs nothing.
pub fn new_home(program: &Path) -> io::Result<TempDir> {
    TempDir::new_in(program.with_file_name("."))
}

impl Server {
    pub fn start(program: &Path, home: &Path) -> anyhow::Result<Server> {
        let mut child = Command::new(program)
            .args("serve --no-open --host 127.0.0.1 --port 0 --trusted-proxy 127.0.0.1".split(' '))
            .env("MANCALA_HOME", home)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let output = BufReader::new(child.stdout.take().expect("piped"));
        let mut server = Server { child: Some(child), port: 0 };
        let url = output.lines().next().context("the server did not start")??;
        server.port = url.rsplit(':').next().unwrap_or_default().parse()?;
        Ok(server)
    }

    /// As `kill -9`. Returns what the server used in its whole life.
    pub fn kill(mut self) -> anyhow::Result<ResourceUsage> {
        let mut child = self.child.take().context("the server is gone")?;
        Ok(child.kill().and_then(|()| child.wait4())?.rusage)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            drop(child.kill().and_then(|()| child.wait()));
        }
    }
}
