use std::{
    io,
    net::SocketAddr,
    process::{Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::POLL;

/// A bot's program. Dropping it kills the program, and all that it has started.
pub(super) struct Process(Box<dyn ChildWrapper>);

impl Process {
    /// Runs a command in the shell, and tells it where to connect as tournaments do.
    pub(super) fn start(command: &str, arena: SocketAddr) -> io::Result<Process> {
        let [shell, flag] = if cfg!(windows) { ["cmd", "/C"] } else { ["sh", "-c"] };
        let mut program = Command::new(shell);
        program
            .args([flag, command])
            .env("KGP_HOST", arena.ip().to_string())
            .env("KGP_PORT", arena.port().to_string())
            // The user's own tournament token is none of a bot's business.
            .env_remove("KGP_TOKEN")
            .stdin(Stdio::null())
            .stdout(io::stderr());
        #[cfg(unix)]
        let family = process_wrap::std::ProcessGroup::leader();
        #[cfg(windows)]
        let family = process_wrap::std::JobObject;
        CommandWrap::from(program).wrap(family).spawn().map(Process)
    }

    /// How it has ended, if it does so within `wait`.
    pub(super) fn ended(&mut self, wait: Duration) -> Option<ExitStatus> {
        let began = Instant::now();
        loop {
            match self.0.try_wait() {
                Ok(None) if began.elapsed() < wait => thread::sleep(POLL),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It fails only if all have ended already.
        let _ = self.0.kill();
    }
}
