use std::time::Instant;

use mancala_rules::{Pit, Side};

use super::*;
use crate::{
    Motif,
    exercise::{Effect, Refutation, testing::*},
    motifs,
};

fn tasks() -> impl Iterator<Item = &'static Task> {
    Lesson::ALL.iter().flat_map(|lesson| lesson.tasks)
}

#[test]
fn every_task_has_the_answer_that_it_claims() {
    for task in tasks() {
        let exercise = task.exercise();
        let start = exercise.start;
        assert_eq!(exercise.solution.last().unwrap().side(), Side::South);
        match task.kind {
            Kind::Guided => assert!(exercise.positions().len() > 1),
            Kind::Spot(_) => {
                let effect = |pit: &Pit| Effect::of(&start, *pit);
                let earning =
                    start.legal_pits().filter(|p| effect(p).extra_turn || effect(p).captured > 0);
                assert_eq!(earning.collect::<Vec<_>>(), exercise.solution, "{start}");
            }
            Kind::Practice | Kind::Exception(_) => {
                let (runners_up, value) = prove(&exercise);
                assert!(value > 0 && runners_up[0] <= 0, "{start}: {value}, {runners_up:?}");
            }
        }
    }
}

#[test]
fn each_tip_ends_on_a_position_in_which_following_it_loses() {
    for lesson in &Lesson::ALL[1..] {
        let task = lesson.tasks.last().unwrap();
        let Kind::Exception(tip) = task.kind else { panic!("{} has no exception", lesson.name) };
        let start = task.exercise().start;
        let leads: Vec<_> = tip.advice(&start).iter().map(|&p| values(&start).of(p)).collect();
        assert!(!leads.is_empty() && leads.iter().all(|l| l.unwrap() < 0), "{start}: {leads:?}");
    }
}

#[test]
fn the_stones_that_a_praise_counts_are_those_of_the_line() {
    let mut checked = 0;
    for task in tasks() {
        let Some((before, _)) = task.praise.split_once(" stones") else { continue };
        let Ok(said) = before.rsplit(' ').next().unwrap().parse::<u16>() else { continue };
        let exercise = task.exercise();
        let agrees = motifs(&exercise.start, &exercise.line()).into_iter().any(|motif| {
            matches!(motif, Motif::Capture { stones, .. } | Motif::Avoid { stones, .. }
                | Motif::Starve { stones, .. } if stones == said)
        });
        assert!(agrees, "{}", task.praise);
        checked += 1;
    }
    assert!(checked >= 7);
}

#[test]
fn the_first_lesson_shows_every_rule_in_few_words() {
    let tasks = Lesson::ALL[0].tasks;
    let ends = tasks.iter().map(|task| task.exercise().positions().pop().unwrap().to_string());
    assert_eq!(
        ends.collect::<Vec<_>>(),
        [
            "2,0,2,2,2,1/2,2,2,2,2,2 0-0 n",
            "2,0,2,2,0,2/3,3,2,0,3,3 1-0 s",
            "3,2,2,2,0,0/2,2,2,2,2,2 2-0 n",
            "0,2,3,0,1,3/2,2,2,2,2,2 3-1 n",
            "2,1,1,1,0,4/2,1,2,3,1,2 4-2 s",
            "1,0,2,0,1,2/1,2,0,1,2,1 9-3 n",
            "1,0,0,0,1,0/0,1,2,1,0,2 11-5 n",
            "0,0,0,0,0,0/0,0,0,0,0,0 13-11 -",
        ]
    );
    let mut sentences = tasks.iter().flat_map(|task| [task.prompt, task.praise]);
    assert!(sentences.all(|words| words.split(' ').count() <= 13));
}

#[test]
fn a_wrong_try_is_told_what_it_allows() {
    let refute = |task: &Task, pit| {
        let question = task.exercise().questions().next().unwrap();
        let pit = Pit::from_letter(pit).unwrap();
        let Refutation { line, words } = Refutation::of(question, pit, &ENGINE, &Instant::now())?;
        Some(format!("{}: {words}", line.iter().map(Pit::to_string).collect::<String>()))
    };
    let exposed = &advice::ENDING.tasks[3];
    assert_eq!(
        refute(exposed, 'E').unwrap(),
        "Eb: After E, your opponent captures 6 stones. At best you lose by 4."
    );
    assert_eq!(
        refute(&advice::ENDING.tasks[0], 'F').unwrap(),
        "F: F gives your opponent 5 stones. At best you lose by 6."
    );
    assert_eq!(refute(exposed, 'A'), None);
}
