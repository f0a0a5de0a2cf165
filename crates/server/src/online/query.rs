//! `POST /online`: making a game, listing games, and sharing a link.

use std::sync::Arc;

use axum::{
    Extension,
    body::Body,
    extract::State,
    http::{HeaderMap, StatusCode},
    response::Response,
};
use mancala_rooms::{
    Key, Room, RoomId,
    message::{
        Answer, Query, Refusal,
        RefusalCode::{BadRequest, Busy, Storage},
        Ticket,
    },
};
use tokio::sync::oneshot;

use super::{Online, referee::Errand, respond, store};
use crate::{
    admission::Client,
    body::{Reader, SMALL_BYTES},
};

const MAX_LISTED: usize = 100;

pub async fn answer(
    State(online): State<Arc<Online>>,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let answer = async {
        match read(Reader::new(body)).await? {
            Query::Create { secret, name, plays, start, clock } => {
                let key = Key::of(&secret)?;
                create(&online, client, key, Room::new(key, &name, plays, start, clock)?).await
            }
            Query::List { rooms } => list(&online, rooms).await,
            Query::Share { path } => online.sharing.share(&path, &headers),
        }
    };
    let answer = answer.await.unwrap_or_else(Answer::Error);
    let status = match answer {
        Answer::Error(Refusal { code: Busy | Storage, .. }) => StatusCode::SERVICE_UNAVAILABLE,
        Answer::Error(_) => StatusCode::BAD_REQUEST,
        _ => StatusCode::OK,
    };
    respond(status, serde_json::to_string(&answer).expect("answers have only text keys"))
}

async fn read(mut body: Reader) -> Result<Query, Refusal> {
    if !body.fits(SMALL_BYTES).await.map_err(|error| BadRequest.because(error.message))? {
        return Err(BadRequest.because(format!("a query holds at most {} KiB", SMALL_BYTES >> 10)));
    }
    serde_json::from_slice(&body.bytes)
        .map_err(|cause| BadRequest.because(format!("the query cannot be read: {cause}")))
}

async fn create(online: &Online, client: Client, key: Key, room: Room) -> Result<Answer, Refusal> {
    if !online.admission.may_make_game(client) {
        return Err(
            Busy.because("too many games were made from your address; try again in a minute")
        );
    }
    let visit = online.referee.visit(Errand::Create(key, room.into()));
    let mail = visit.mailbox.collect().await;
    let id = mail.made.or(mail.closed.map(Err)).expect("the first mail is never empty")?;
    Ok(Answer::Create { room: id.as_str().to_owned() })
}

async fn list(online: &Online, tickets: Vec<Ticket>) -> Result<Answer, Refusal> {
    if tickets.len() > MAX_LISTED {
        return Err(BadRequest.because(format!("a list holds at most {MAX_LISTED} games")));
    }
    let place = online.lists.enter().await.map_err(|error| Busy.because(error.message))?;
    let folder = online.folder.clone();
    let read = move || {
        let ids: Vec<RoomId> = tickets.iter().map(|ticket| ticket.room.as_str().into()).collect();
        let (now, rooms) = store::peek(&folder, &ids)?;
        let rooms = rooms.into_iter().zip(tickets).map(|(room, Ticket { secret, .. })| {
            // One spoilt secret must not hide the other games.
            Some(room?.listing(secret.and_then(|secret| Key::of(&secret).ok()), now))
        });
        Ok(Answer::List { rooms: rooms.collect() })
    };
    let (sender, answer) = oneshot::channel();
    online.lists.run(move || drop((sender.send(read()), place)));
    answer.await.map_err(|_| Storage.because("the server failed to list the games"))?
}
