use std::fs;

use mancala_rules::Record;
use serde_json::{Value, json};

use crate::{assert_refused, prints};

/// The objects of the games, and that of the match.
fn results(output: &str) -> (Vec<Value>, Value) {
    let mut games: Vec<Value> = output.lines().map(|line| line.parse().unwrap()).collect();
    let summary = games.pop().unwrap();
    (games, summary)
}

fn play(players: [&str; 2], flags: &str) -> (Vec<Value>, Value) {
    let args = ["match", "--json", "--threads", "1"].into_iter().chain(players);
    results(&prints(&args.chain(flags.split(' ')).collect::<Vec<_>>()))
}

#[test]
fn openings_are_paired_and_the_lead_given_up_explains_the_result() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let flags = format!("--games 4 --stones 2 --records {}", file.path().display());
    let (games, summary) = play(["perfect", "easy"], &flags);
    let records = Record::read_all(&fs::read_to_string(&file).unwrap()).unwrap();
    for (games, records) in games.chunks(2).zip(records.chunks(2)) {
        assert_eq!(records[0].game.moves()[..4], records[1].game.moves()[..4]);
        assert_eq!([0, 1].map(|i| records[i].tag("South").unwrap()), ["perfect", "easy"]);
        assert_eq!(games[1]["record"], records[1].to_string());
    }
    // The openings' own worth cancels out in each pair, so all of the lead is the other's doing.
    let lead = |(number, game): (usize, &Value)| {
        let [own, other] = [number, number + 1].map(|i| game["stores"][i % 2].as_i64().unwrap());
        own - other
    };
    let lead: i64 = games.iter().enumerate().map(lead).sum();
    let given_up = &summary["given_up"];
    assert!(lead > 0 && records.len() == 4);
    assert_eq!(json!([given_up[0]["lead"], given_up[1]["lead"]]), json!([0, lead]));
    assert_eq!(json!([given_up[1]["exact"], summary["complete"]]), json!([true, true]));
}

#[test]
fn an_estimate_is_called_one() {
    let flags = "match easy easy --games 2 --pits 8 --stones 4 --review-time 1ms --threads 1";
    let output = prints(&flags.split(' ').collect::<Vec<_>>());
    assert!(output.contains("easy 1 against easy 2, 2 games") && output.contains("95% confidence"));
    assert!(output.matches("an estimate").count() == 2 && !output.contains("(proved)"), "{output}");
}

#[test]
fn bad_matches_are_refused() {
    assert_refused(&["match", "club", "bot.py"], "run:COMMAND");
    assert_refused(&["match", "club", "listen:x"], "write a port");
    assert_refused(&["match", "club", "easy", "--games", "3"], "must be even");
    assert_refused(&["match", "club", "listen:0", "--pie"], "no swap");
    assert_refused(&["match", "club", "run:exit 3"], "its program ended");
    assert_refused(&["kgp"], "<ADDRESS>");
    assert_refused(&["kgp", "https://localhost"], "wss://");
}

#[cfg(unix)]
mod launched {
    use std::{
        io::{BufRead, BufReader, Read},
        process::{Command, Stdio},
    };

    use super::*;
    use crate::mancala;

    /// The bot that the manual shows, with its choice of move replaced if asked.
    fn manual_bot(choice: Option<&str>) -> (tempfile::NamedTempFile, String) {
        let manual = include_str!("../../docs/arena.md");
        let code = manual.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
        let code = code.replace("    return ", &format!("    {}return ", choice.unwrap_or("")));
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, code).unwrap();
        let player = format!("run:python3 {}", file.path().display());
        (file, player)
    }

    #[test]
    fn the_manuals_bot_plays_our_client_on_a_wide_board() {
        let (_file, bot) = manual_bot(None);
        let program = env!("CARGO_BIN_EXE_mancala");
        let client = format!("run:'{program}' kgp $KGP_HOST:$KGP_PORT --level master --seed 1");
        let (_, summary) =
            play([&bot, &client], "--games 2 --pits 8 --stones 8 --time 30s --no-review");
        assert_eq!(summary["players"], json!(["My bot", "mancala master"]));
        assert_eq!(json!([summary["forfeits"], summary["lost"]]), json!([[0, 0], 2]));
    }

    #[test]
    fn a_bot_that_crashes_is_launched_again() {
        let (_file, bot) = manual_bot(Some("os._exit(1); "));
        let (games, summary) = play([&bot, "random"], "--games 4 --time 30s --no-review");
        assert_eq!(summary["forfeits"], json!([4, 0]));
        assert!(
            games
                .iter()
                .all(|game| game["fault"]["reason"].as_str().unwrap().contains("dropped out"))
        );
    }

    #[test]
    fn ctrl_c_keeps_the_results_and_leaves_no_child() {
        let (_file, bot) = manual_bot(None);
        let bot = bot.replace("run:", "run:echo \"token:$KGP_TOKEN.\"; sleep 600 & ");
        let mut arena = mancala(&["match", &bot, "random", "--games", "1000000", "--no-review"]);
        arena.args(["--json", "--time", "30s"]).env("KGP_TOKEN", "secret");
        let mut arena = arena.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stdout, mut output) =
            (BufReader::new(arena.stdout.take().unwrap()), String::new());
        (0..3).for_each(|_| _ = stdout.read_line(&mut output).unwrap());
        Command::new("sh").args(["-c", &format!("kill -INT {}", arena.id())]).status().unwrap();
        stdout.read_to_string(&mut output).unwrap();
        // All that the bot started share this pipe, so it ends only when they all have.
        let ended = arena.wait_with_output().unwrap();
        assert!(ended.status.code() == Some(1) && ended.stderr.starts_with(b"token:.\n"));
        let (games, summary) = results(&output);
        assert_eq!(summary["games"], games.len() / 2 * 2);
        assert!(summary["complete"] == false && summary["score"].is_number());
    }
}
