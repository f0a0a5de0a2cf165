//! A WebSocket as a stream of lines, one a message.

use std::{
    collections::VecDeque,
    io::{self, Read, Write},
    net::TcpStream,
};

use tungstenite::{
    Error, HandshakeError, Message, WebSocket, error::ProtocolError, protocol::WebSocketConfig,
    stream::MaybeTlsStream,
};

use super::address::PATIENCE;
use crate::{Link, MAX_LINE, Role};

/// A server may put several lines in a message.
const MAX_MESSAGE: usize = 64 * MAX_LINE;

struct Lines {
    socket: WebSocket<MaybeTlsStream<TcpStream>>,
    unread: VecDeque<u8>,
}

/// Shakes hands. A `wss` server must show a certificate that the system trusts.
pub(super) fn open(url: &str, socket: TcpStream) -> io::Result<Link> {
    socket.set_read_timeout(Some(PATIENCE))?;
    let limit = Some(MAX_MESSAGE);
    let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
    match tungstenite::client_tls_with_config(url, socket.try_clone()?, Some(config), None) {
        Ok((upgraded, _)) => {
            let lines = Lines { socket: upgraded, unread: VecDeque::new() };
            Link::over(Box::new(lines), socket, Role::Client)
        }
        Err(HandshakeError::Interrupted(_)) => Err(io::ErrorKind::TimedOut.into()),
        Err(HandshakeError::Failure(error)) => Err(as_io(error)),
    }
}

fn as_io(error: Error) -> io::Error {
    match error {
        Error::Io(error) => error,
        Error::ConnectionClosed
        | Error::AlreadyClosed
        | Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => {
            io::ErrorKind::UnexpectedEof.into()
        }
        Error::Http(reply) => {
            io::Error::other(format!("the path has no WebSocket (HTTP {})", reply.status()))
        }
        other => io::Error::other(other),
    }
}

impl Read for Lines {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        while self.unread.is_empty() {
            let message = self.socket.read().map_err(as_io)?;
            if message.is_close() {
                return Ok(0);
            } else if message.is_text() || message.is_binary() {
                self.unread.extend(message.into_data());
                self.unread.extend((self.unread.back() != Some(&b'\n')).then_some(b'\n'));
            }
        }
        self.unread.read(bytes)
    }
}

impl Write for Lines {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.socket.write(Message::text(&*String::from_utf8_lossy(line))).map_err(as_io)?;
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.socket.flush().map_err(as_io)
    }
}
