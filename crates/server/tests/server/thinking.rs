use std::{iter, net::TcpStream, thread, time::Duration};

use mancala_server::{Config, Limits};

use crate::client::{Response, VIEW, start};

/// A proof that is far out of reach.
const ENDLESS: &str =
    r#"{"type":"best","game":{"start":{"pits":12,"stones":2}},"level":"perfect","seed":1}"#;
const EASY: &str = r#"{"type":"best","game":{},"level":"beginner","seed":1}"#;
const PAUSE: Duration = Duration::from_millis(20);

fn has_answered(stream: &TcpStream) -> bool {
    stream.set_read_timeout(Some(PAUSE)).unwrap();
    let answered = stream.peek(&mut [0]).is_ok();
    stream.set_read_timeout(None).unwrap();
    answered
}

#[test]
fn thinking_is_bounded_and_stops_when_the_client_goes() {
    let client = start(Config {
        limits: Limits { thinking: 1, waiting: 1, ..Limits::default() },
        ..Config::default()
    });

    // One thinks, one waits, and whichever came last is refused.
    let mut streams = Vec::from([(); 3].map(|()| client.send("POST /api", &[], ENDLESS)));
    let last = (0..3).cycle().find(|&index| has_answered(&streams[index])).unwrap();
    let refused = Response::read(streams.remove(last));
    assert!(refused.status == 503 && refused.body.contains("busy"), "{refused:?}");

    assert_eq!(client.post(&[], VIEW).status, 200, "a quick request waits for no search");
    assert_eq!(client.post(&[], EASY).status, 503);

    // Were a search to go on, this would wait behind it for longer than the client's patience.
    drop(streams);
    let attempts = iter::repeat_with(|| client.post(&[], EASY)).take(1000);
    let answer = attempts.inspect(|_| thread::sleep(PAUSE)).find(|answer| answer.status != 503);
    assert!(answer.unwrap().body.starts_with(r#"{"type":"best""#));
}

#[test]
fn study_streams_at_once_and_never_holds_up_a_move_or_a_hint() {
    let client = start(Config {
        limits: Limits { thinking: 1, waiting: 0, ..Limits::default() },
        ..Config::default()
    });
    let analysis = r#"{"type":"analysis","game":{"start":{"pits":12,"stones":4}}}"#;
    let hint = r#"{"type":"hint","game":{"start":{"stones":1}}}"#;

    let studying = client.send("POST /api", &[], analysis);
    while !has_answered(&studying) {}
    assert_eq!(client.post(&[], analysis).status, 503, "the first is still at work");
    assert_eq!([EASY, hint].map(|request| client.post(&[], request).status), [200; 2]);

    drop(studying);
    let review = r#"{"type":"review","game":{"start":{"stones":1},"moves":["F"]}}"#;
    let attempts = iter::repeat_with(|| client.post(&[], review)).take(500);
    let answer = attempts.inspect(|_| thread::sleep(PAUSE)).find(|answer| answer.status != 503);
    assert!(answer.unwrap().body.contains(r#""exact":true,"done":true"#));
}
