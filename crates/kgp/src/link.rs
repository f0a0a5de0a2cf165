use std::{
    fmt::Display,
    io::{self, BufRead, BufReader, ErrorKind, Read, Write},
    net::TcpStream,
    time::Duration,
};

/// The most bytes in a line, by the protocol.
pub const MAX_LINE: usize = 16384;
/// A peer that takes in nothing for this long has stopped listening.
const WRITE_PATIENCE: Duration = Duration::from_secs(5);

/// Which end of a connection this is. The two must never use the same id, so a client's are odd.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Role {
    Client = 1,
    Server = 2,
}

/// Why a link is of no more use.
#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    /// The peer has gone.
    #[error("the connection was closed")]
    Closed,
    /// A line is over [`MAX_LINE`].
    #[error("a line was longer than {MAX_LINE} bytes")]
    LongLine,
    /// The network failed.
    #[error("the connection failed: {0}")]
    Io(io::Error),
}

impl From<io::Error> for LinkError {
    fn from(error: io::Error) -> LinkError {
        use ErrorKind::*;
        match error.kind() {
            BrokenPipe | ConnectionAborted | ConnectionReset | UnexpectedEof => LinkError::Closed,
            _ => LinkError::Io(error),
        }
    }
}

/// What carries the lines over the socket.
pub(crate) trait Wire: Read + Write + Send {}

impl<T: Read + Write + Send> Wire for T {}

/// One end of a connection, a line at a time.
pub struct Link {
    socket: TcpStream,
    wire: BufReader<Box<dyn Wire>>,
    /// As much of the next line as has come.
    partial: Vec<u8>,
    next_id: u64,
}

impl Link {
    /// A link over plain TCP.
    pub fn tcp(socket: TcpStream, role: Role) -> io::Result<Link> {
        Link::over(Box::new(socket.try_clone()?), socket, role)
    }

    pub(crate) fn over(wire: Box<dyn Wire>, socket: TcpStream, role: Role) -> io::Result<Link> {
        socket.set_nodelay(true)?;
        socket.set_nonblocking(false)?;
        socket.set_write_timeout(Some(WRITE_PATIENCE))?;
        Ok(Link { socket, wire: BufReader::new(wire), partial: Vec::new(), next_id: role as u64 })
    }

    /// Sends a command, perhaps in answer to another, and returns the id that it was given.
    pub fn send(&mut self, answers: Option<u64>, command: impl Display) -> Result<u64, LinkError> {
        let id = self.next_id;
        self.next_id += 2;
        let reference = answers.map_or(String::new(), |other| format!("@{other}"));
        let wire = self.wire.get_mut();
        wire.write_all(format!("{id}{reference} {command}\r\n").as_bytes())?;
        wire.flush()?;
        Ok(id)
    }

    /// The next line, or `None` if the peer is silent for `wait` or the line is not whole yet.
    pub fn receive(&mut self, wait: Duration) -> Result<Option<String>, LinkError> {
        loop {
            let chunk = match self.fill(wait) {
                Ok(()) if self.wire.buffer().is_empty() => return Err(LinkError::Closed),
                Ok(()) => self.wire.buffer(),
                Err(error) if is_silence(&error) => return Ok(None),
                Err(error) => return Err(error.into()),
            };
            let taken = (&mut { chunk }).read_until(b'\n', &mut self.partial)?;
            self.wire.consume(taken);
            if self.partial.len() > MAX_LINE {
                return Err(LinkError::LongLine);
            } else if self.partial.ends_with(b"\n") {
                let line = String::from_utf8_lossy(&self.partial).trim_end().to_owned();
                self.partial.clear();
                return Ok(Some(line));
            } else if !wait.is_zero() {
                // Or a peer could stretch the wait, a byte at a time.
                return self.receive(Duration::ZERO);
            }
        }
    }

    fn fill(&mut self, wait: Duration) -> io::Result<()> {
        if !self.wire.buffer().is_empty() {
            return Ok(());
        }
        // Most bots hold a line back until the one before is acknowledged, which could take 40 ms.
        #[cfg(target_os = "linux")]
        std::os::linux::net::TcpStreamExt::set_quickack(&self.socket, true)?;
        self.socket.set_nonblocking(wait.is_zero())?;
        self.socket.set_read_timeout(Some(wait).filter(|wait| !wait.is_zero()))?;
        let filled = self.wire.fill_buf().map(drop);
        self.socket.set_nonblocking(false).and(filled)
    }
}

fn is_silence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted)
}
