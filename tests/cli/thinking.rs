use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use serde_json::{Value, json};

use crate::{assert_refused, mancala, prints, text};

const TRAP: &str = "0,0,0,3,1,0/7,0,0,0,1,0 18-18 s";
const OVER: &str = "0,0,0,0,0,0/1,0,0,0,0,0 30-17 n";

fn answer(args: &[&str]) -> Value {
    serde_json::from_str(&prints(&[args, &["--json"]].concat())).unwrap()
}

#[test]
fn the_standard_start_is_a_win_by_eight() {
    let report = prints(&["solve", "--no-book"]);
    assert!(
        report.contains("+8: South wins by 8") && report.contains("Best move  C\n"),
        "{report}"
    );
}

#[test]
fn every_move_has_the_same_value_whatever_the_settings() {
    for settings in
        [&[][..], &["--endgames", "0", "--threads", "1"], &["--endgames", "9", "--cache", "1M"]]
    {
        let found =
            answer(&[&["solve", "--stones", "2", "--all-moves", "--no-book"], settings].concat());
        assert_eq!(found["moves"], json!([-14, -8, -8, -14, 6, 0]));
        assert_eq!(json!([found["value"], found["best"], found["exact"]]), json!([6, "E", true]));
    }
    let found = answer(&["solve", "--all-moves", "--position", TRAP]);
    assert_eq!(found["moves"], json!([null, null, null, -4, 10, null]));
}

#[test]
fn an_unproved_answer_says_so() {
    for limit in [["--nodes", "0"], ["--nodes", "5000"], ["--time", "20ms"]] {
        let args = [&["solve", "--stones", "6", "--all-moves", "--no-book"][..], &limit].concat();
        let found = answer(&args);
        let [lower, value, upper] = [&found["bounds"][0], &found["value"], &found["bounds"][1]]
            .map(|n| n.as_i64().unwrap());
        assert!(
            found["exact"] == false
                && found["best"].is_string()
                && (lower..=upper).contains(&value),
            "{found}"
        );
        let report = prints(&args);
        assert!(
            report.contains("an estimate")
                && report.contains("not proved")
                && !report.contains("wins"),
            "{report}"
        );
    }
    assert!(prints(&["best", "--stones", "9"]).ends_with(" (not proved)\n"));
}

#[test]
fn a_finished_game_has_souths_value_and_no_move() {
    let found = answer(&["solve", "--position", OVER]);
    assert_eq!(json!([found["value"], found["best"], found["exact"]]), json!([12, null, true]));
    assert_eq!(answer(&["best", "--level", "easy", "--position", OVER])["best"], Value::Null);
}

#[test]
fn best_is_proved_when_perfect_and_repeats_with_a_seed() {
    let found = answer(&["best", "--level", "Perfect", "--position", TRAP]);
    assert_eq!(found, json!({"position": TRAP, "best": "E", "exact": true}));
    let moves = || {
        ["1", "2", "3", "4"].map(|seed| prints(&["best", "--level", "beginner", "--seed", seed]))
    };
    assert_eq!(moves(), moves());
}

#[test]
fn a_batch_answers_in_order_and_reports_bad_lines() {
    let list = tempfile::NamedTempFile::new().unwrap();
    let lines = format!(
        "\u{feff}My list\r\n\r\n\"{TRAP}\"\r\n;;\r\n#REF!,4/4,4 0-0 s\r\n{OVER} # done\r\n"
    );
    for bytes in
        [lines.clone().into_bytes(), lines.encode_utf16().flat_map(u16::to_le_bytes).collect()]
    {
        fs::write(&list, bytes).unwrap();
        let output = mancala(&["solve", "--positions"]).arg(list.path()).output().unwrap();
        let answers: Vec<_> = text(&output.stdout).lines().collect();
        assert_eq!((answers.len(), answers[0]), (2, &*format!("{TRAP}  value +10  best E")));
        assert!(answers[1].contains("value +12"));
        assert!(
            !output.status.success() && text(&output.stderr).contains("error: line 5: \"#ref!\"")
        );
    }
}

#[test]
fn a_long_list_has_the_answers_of_its_lines_alone() {
    let lines =
        (0..300).map(|n| format!("{},{},{},1,0,2/1,0,2,0,3,1 0-0 s\n", n % 7, n / 7 % 7, n / 49));
    let list = tempfile::NamedTempFile::new().unwrap();
    fs::write(&list, lines.collect::<String>()).unwrap();
    let run = |command: &str| {
        let args: Vec<_> =
            command.split(' ').chain(["--positions", list.path().to_str().unwrap()]).collect();
        let read = |line| serde_json::from_str::<Value>(line).unwrap();
        prints(&args).lines().map(read).collect::<Vec<_>>()
    };
    // With a time limit, the lines go one at a time.
    let alone = run("solve --json --all-moves --time 1h");
    let (solved, chosen) = (run("solve --json"), run("best --json --level perfect"));
    assert_eq!([alone.len(), solved.len(), chosen.len()], [300; 3]);
    for ((alone, solved), chosen) in alone.iter().zip(solved).zip(chosen) {
        assert_eq!(solved["value"], alone["value"]);
        for found in [solved, chosen] {
            let pit = "ABCDEF".find(found["best"].as_str().unwrap()).unwrap();
            assert!(found["position"] == alone["position"] && found["exact"] == true, "{found}");
            assert_eq!(alone["moves"][pit], alone["value"]);
        }
    }
    let club = "best --json --level club --seed 3";
    assert_eq!(run(club), run(&format!("{club} --time 1h")));
}

#[test]
fn standard_input_is_answered_line_by_line() {
    let mut command = mancala(&["best", "--level", "perfect", "--positions", "-"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        writeln!(child.stdin.as_mut().unwrap(), "{TRAP}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), format!("{TRAP}  E"));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn bad_flags_name_their_cause() {
    assert_refused(&["best", "--level", "wizard"], "beginner");
    assert_refused(&["solve", "--time", "soon"], "such as 500ms");
    assert_refused(&["solve", "--threads", "0"], "--threads");
    assert_refused(&["solve", "--cache", "512"], "at least 64K");
    assert_refused(&["solve", "--cache", "1024T"], "1126 TB of memory");
    assert_refused(&["solve", "--positions", "no-such-list"], "cannot read no-such-list");
    assert_refused(&["solve", "--positions", "-"], "no positions");
    assert_refused(&["solve", "--positions", "-", "--stones", "3"], "cannot be used with");
}
