//! One visitor's WebSocket.

use std::{convert::Infallible, fmt::Display, sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::{
        State, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    response::Response,
};
use futures_util::SinkExt;
use governor::{DefaultDirectRateLimiter, RateLimiter};
use mancala_rooms::{
    Feed, Key,
    message::{
        FromPage, Refusal,
        RefusalCode::{BadRequest, Busy},
        ToPage,
    },
};
use tokio::time::{Instant, timeout, timeout_at};

use super::{Online, referee::Errand};
use crate::admission::Client;

const MAX_MESSAGE_BYTES: usize = 1024;
/// After so long a silence the page is pinged, and after as long again it is taken to be gone.
/// A browser answers by itself, even while it has a tab's scripts asleep.
const SILENCE: Duration = Duration::from_secs(15);
/// How long a page has to read why it is sent away.
const FAREWELL: Duration = Duration::from_secs(1);

pub async fn open(
    State(online): State<Arc<Online>>,
    Extension(client): Extension<Client>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let running = online.stopping.subscribe();
    let upgrade = upgrade
        .read_buffer_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES);
    upgrade.on_upgrade(move |socket| async move {
        let pace = RateLimiter::direct(online.messages.into());
        let mut line =
            Line { socket, online: &online, client, pace, heard: Instant::now(), pinged: false };
        // A browser hides the status of a refused upgrade, so the refusal goes over the socket.
        let pass = online.admission.open_socket(client);
        let Err(end) = match pass {
            Some(_) => line.converse().await,
            None => Err(Busy.because("the server has too many connections").into()),
        };
        if let End::Refused(why) = end {
            drop(timeout(FAREWELL, line.hang_up(why)).await);
        }
        drop(running);
    })
}

enum End {
    Gone,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(why: Refusal) -> End {
        End::Refused(why)
    }
}

impl From<axum::Error> for End {
    fn from(_: axum::Error) -> End {
        End::Gone
    }
}

struct Line<'a> {
    socket: WebSocket,
    online: &'a Online,
    client: Client,
    pace: DefaultDirectRateLimiter,
    heard: Instant,
    pinged: bool,
}

impl Line<'_> {
    async fn converse(&mut self) -> Result<Infallible, End> {
        let first = timeout(SILENCE, self.hear()).await.map_err(|_| End::Gone)??;
        let FromPage::Hello { room, secret } = first else {
            return Err(BadRequest.because("the first message must be a hello").into());
        };
        let key = secret.as_deref().map(Key::of).transpose()?;
        let visit = self.online.referee.visit(Errand::Enter(room.as_str().into(), key));
        let mut feed = Feed::new(key);
        // The socket is not read while the referee owes an answer, so nobody can fill its queue.
        let (mut is_in, mut is_acting) = (false, false);
        loop {
            tokio::select! {
                mail = visit.mailbox.collect() => {
                    is_in |= mail.sight.is_some();
                    is_acting &= mail.verdict.is_none();
                    let sight = mail.sight.into_iter().flat_map(|sight| feed.show(sight));
                    let verdict = mail.verdict.map(|(after, verdict)| match verdict {
                        Ok(()) => ToPage::Done { after },
                        Err(refusal) => ToPage::Refused { after, refusal },
                    });
                    self.say(sight.chain(verdict)).await?;
                    mail.closed.map_or(Ok(()), Err)?;
                }
                message = self.hear(), if is_in && !is_acting => match message? {
                    FromPage::Act { after, act } => {
                        visit.act(after, act);
                        is_acting = true;
                    }
                    FromPage::Ping => self.say([ToPage::Pong]).await?,
                    FromPage::Hello { .. } => Err(BadRequest.because("a socket says hello once"))?,
                },
            }
        }
    }

    async fn hear(&mut self) -> Result<FromPage, End> {
        let unreadable = |cause: &dyn Display| {
            End::from(BadRequest.because(format!("the message cannot be read: {cause}")))
        };
        loop {
            let Ok(frame) = timeout_at(self.heard + SILENCE, self.socket.recv()).await else {
                if self.pinged {
                    return Err(End::Gone);
                }
                (self.heard, self.pinged) = (Instant::now(), true);
                self.socket.send(Message::Ping(Default::default())).await?;
                continue;
            };
            let frame = frame.ok_or(End::Gone)?.map_err(|cause| unreadable(&cause))?;
            (self.heard, self.pinged) = (Instant::now(), false);
            if !self.online.admission.note(self.pace.check().is_ok(), "messages", self.client) {
                return Err(Busy.because("the messages come too fast").into());
            }
            if let Message::Text(_) | Message::Binary(_) = frame {
                return serde_json::from_slice(&frame.into_data())
                    .map_err(|cause| unreadable(&cause));
            }
        }
    }

    /// Sends the messages in one write.
    async fn say(&mut self, messages: impl IntoIterator<Item = ToPage>) -> Result<(), axum::Error> {
        for message in messages {
            let json = serde_json::to_string(&message).expect("messages have only text keys");
            self.socket.feed(Message::text(json)).await?;
        }
        self.socket.flush().await
    }

    /// Reads on after closing, since unread bytes would reset the connection and lose the reason.
    async fn hang_up(&mut self, why: Refusal) -> Result<(), axum::Error> {
        self.say([ToPage::Closed(why)]).await?;
        self.socket.send(Message::Close(None)).await?;
        while self.socket.recv().await.transpose()?.is_some() {}
        Ok(())
    }
}
