//! The API as a page sees it: JSON in, JSON out.

use std::time::Instant;

use mancala_api::{Api, Reply, Request};
use mancala_engine::{Config, Engine};
use serde_json::{Value, json};

fn ask(request: Value) -> Value {
    let api = Api::new(Engine::new(Config::default()).unwrap().into());
    let mut replies = Vec::new();
    match Request::from_json(request.to_string().as_bytes()) {
        Ok(request) => api.handle(request, &Instant::now(), &mut |reply| replies.push(reply)),
        Err(error) => replies.push(Reply::Error(error)),
    }
    assert_eq!(replies.len(), 1);
    serde_json::from_str(&replies[0].to_line()).unwrap()
}

fn view(game: Value) -> Value {
    ask(json!({"type": "game", "game": game}))
}

fn best(game: Value, level: &str) -> Value {
    json!({"type": "best", "game": game, "level": level, "seed": 1})
}

#[test]
fn every_listed_level_plays_and_the_last_is_perfect() {
    let game = json!({"start": {"position": "0,0,0,3,1,0/7,0,0,0,1,0 18-18 s"}});
    let levels = ask(json!({"type": "levels"}));
    let play = |level: &Value| ask(best(game.clone(), level["name"].as_str().unwrap()));
    let replies: Vec<_> = levels["levels"].as_array().unwrap().iter().map(play).collect();
    assert!(replies.len() >= 6 && replies.iter().all(|r| r["move"] == "D" || r["move"] == "E"));
    assert_eq!(replies.last(), Some(&json!({"type": "best", "move": "E", "exact": true})));
}

#[test]
fn every_legal_move_comes_with_its_trace_and_its_board() {
    let view = view(json!({}));
    assert_eq!(view["legal"].as_array().unwrap().len(), 6);
    assert_eq!(
        view["legal"][2],
        json!({
            "move": "C",
            "lands": "south",
            "steps": [
                {"type": "lift", "pit": "C", "stones": 4},
                {"type": "drop", "hole": "D"},
                {"type": "drop", "hole": "E"},
                {"type": "drop", "hole": "F"},
                {"type": "drop", "hole": "south"},
                {"type": "extra-turn"},
            ],
            "after": {
                "text": "4,4,0,5,5,5/4,4,4,4,4,4 1-0 s",
                "pits": {"south": [4, 4, 0, 5, 5, 5], "north": [4, 4, 4, 4, 4, 4]},
                "stores": {"south": 1, "north": 0},
                "turn": "south",
            },
        })
    );
}

#[test]
fn the_winner_is_named_after_the_sweep() {
    let view = view(json!({"start": {"position": "1,0/3,9 2-0 s"}, "moves": ["A"]}));
    let steps = &view["turns"][0]["moves"][0]["steps"];
    assert_eq!(
        steps[2],
        json!({"type": "capture", "pit": "B", "across": "a", "stones": 3, "side": "south"})
    );
    assert_eq!(steps[3], json!({"type": "sweep", "side": "north", "stones": 9}));
    assert_eq!(
        [&view["result"], &view["toMove"], &view["legal"]],
        [&json!("second"), &json!(null), &json!([])]
    );
}

#[test]
fn a_swap_is_offered_and_changes_who_holds_each_side() {
    let offered = view(json!({"start": {"pie": true}, "moves": ["C", "F"]}));
    assert_eq!([&offered["legal"][6]["move"], &offered["toMove"]], ["swap", "second"]);
    let swapped = view(json!({"start": {"pie": true}, "moves": ["C", "F", "swap"]}));
    assert_eq!(swapped["players"], json!({"south": "second", "north": "first"}));
    assert_eq!([&swapped["toMove"], &swapped["turns"][1]["player"]], ["first", "second"]);
}

#[test]
fn export_then_import_loses_nothing() {
    let game = json!({
        "start": {"rules": "empty-capture", "pits": 6, "stones": 5, "random": u64::MAX.to_string(), "pie": true},
        "moves": ["A"],
        "declared": "second",
    });
    let record = json!({"game": game, "tags": {"South": "Zoë \"]\n<b>", "Level": "x"}});
    let text = &ask(json!({"type": "export", "records": [record, record]}))["text"];
    let read = &ask(json!({"type": "import", "text": text}))["records"][1];
    assert_eq!(
        [&read["game"], &read["tags"], &read["result"]],
        [&game, &record["tags"], &json!("second")]
    );
}

#[test]
fn a_damaged_record_names_its_line_and_move() {
    let reply = ask(json!({"type": "import", "text": "[Stones \"4\"]\n\n1. CC"}));
    let message = "line 3: move 2 (C) is not legal: pit C is empty";
    assert_eq!(
        reply,
        json!({"type": "error", "code": "bad-record", "message": message, "line": 3, "moveNumber": 2})
    );
}

#[test]
fn a_bad_request_names_its_cause() {
    let game = |game| json!({"type": "game", "game": game});
    for (request, code, told) in [
        (json!({"type": "dance"}), "bad-request", "`dance`"),
        (best(json!({}), "wizard"), "bad-request", "no level \"wizard\""),
        (best(json!({"declared": "draw"}), "perfect"), "bad-game", "the game is over"),
        (json!({"type": "export", "records": vec![0; 100_001]}), "bad-request", "at most 100000"),
        (json!({"game": {}}), "bad-request", "missing field `type`"),
        (json!({"type": "game", "game": {}, "seed": 1}), "bad-request", "unknown field `seed`"),
        (json!({"type": "puzzle", "choice": {"by": "luck"}}), "bad-request", "`luck`"),
        (json!({"type": "game"}), "bad-request", "missing field `game`"),
        (game(json!({"start": {"stone": 5}})), "bad-request", "unknown field `stone`"),
        (game(json!({"start": {"rules": "oware"}})), "bad-request", "not a rule set"),
        (game(json!({"start": {"stones": 500}})), "bad-game", "at most 1000 stones"),
        (game(json!({"start": {"random": "x"}})), "bad-game", "seed"),
        (
            game(json!({"start": {"position": "1/1 0-0 s", "stones": 4}})),
            "bad-game",
            "goes without",
        ),
        (game(json!({"moves": ["CF"]})), "bad-game", "\"CF\" is not a move"),
        (game(json!({"moves": ["C", "a"]})), "bad-game", "move 2 (a)"),
        (
            json!({"type": "export", "records": [{"game": {}, "tags": {"Rules": "x"}}]}),
            "bad-record",
            "game 1: the Rules tag",
        ),
    ] {
        let reply = ask(request);
        assert!(
            reply["code"] == code && reply["message"].as_str().unwrap().contains(told),
            "{reply}"
        );
    }
}

#[test]
fn an_answer_is_marked_and_one_that_fits_no_question_is_refused() {
    let answer = |exercise: &str, at: usize, mv: &str| {
        ask(json!({"type": "answer", "exercise": exercise, "at": at, "move": mv}))
    };
    let right = answer("captures/3", 0, "F");
    assert_eq!((&right["then"][0]["move"], &right["next"]["at"]), (&json!("d"), &json!(2)));
    let wrong = answer("captures/3", 0, "B");
    assert_eq!((&wrong["right"], &wrong["next"]), (&json!(false), &Value::Null));

    for (reply, message) in [
        (answer("captures/9", 0, "F"), "there is no task “captures/9”"),
        (answer("captures/3", 1, "d"), "there is no question “1”"),
        (answer("captures/3", 0, "A"), "there is no move “A”"),
    ] {
        assert_eq!(reply["message"], message);
    }
}

#[test]
fn the_coach_names_the_cause_when_it_cannot_help() {
    let over = json!({"start": {"position": "0,0,0,0,0,1/0,0,0,0,0,3 0-0 s"}, "moves": ["F"]});
    for (request, cause) in [
        (json!({"type": "hint", "game": over}), "the game is over"),
        (json!({"type": "judge", "game": {}, "move": "a"}), "it is South's turn"),
        (json!({"type": "judge", "game": {}, "move": "swap"}), "without the pie rule"),
        (json!({"type": "review", "game": {"moves": ["C", "C"]}}), "move 2"),
        (json!({"type": "read", "start": {}, "moves": "CF bb"}), "move 4"),
    ] {
        let message = ask(request)["message"].to_string();
        assert!(message.contains(cause), "{message}");
    }
}
