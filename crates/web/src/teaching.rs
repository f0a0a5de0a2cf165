//! The parts of pages that come from the coach: the list of lessons, and measured figures.

use mancala_coach::{
    lessons::Lesson,
    tips::{self, Figures, Tip},
};
use mancala_rules::Diagram;

/// The HTML for `{{name}}`, if it is one of these parts.
pub fn part(name: &str) -> Option<String> {
    match name {
        "lessons" => Some(lessons()),
        "measured-stones" => Some(Figures::STONES.to_string()),
        "first-moves" => Some(first_moves()),
        _ => {
            let name = name.strip_prefix("tip ")?;
            Tip::ALL.into_iter().find(|tip| tip.name() == name).map(worth)
        }
    }
}

fn lessons() -> String {
    let card = |lesson: &Lesson| {
        let Lesson { name, title, summary, tasks, .. } = lesson;
        let first = tasks[0].exercise();
        let diagrams = Diagram::series(&first.start, &first.solution[..1]).expect("a legal line");
        format!(
            r#"<li data-lesson="{name}"><div aria-hidden="true">{}</div><h2><a href="lesson.html?name={name}">{title}</a></h2><p>{summary}</p><p class="tick" hidden>Done</p></li>"#,
            diagrams[0].svg()
        )
    };
    format!(r#"<ol class="lessons">{}</ol>"#, Lesson::ALL.iter().map(card).collect::<String>())
}

fn first_moves() -> String {
    let row = |(pit, lead): (_, i32)| {
        let (class, result) = match lead {
            1.. => ("wins", format!("wins by {lead}")),
            0 => ("draws", "draws".to_owned()),
            _ => ("loses", format!("loses by {}", -lead)),
        };
        format!(r#"<li class="{class}"><b>{pit}</b> {result}</li>"#)
    };
    let moves: String = tips::first_moves().into_iter().map(row).collect();
    format!(r#"<ul class="first-moves">{moves}</ul>"#)
}

fn worth(tip: Tip) -> String {
    let Figures { positions, followed, baseline } = Figures::of(tip);
    let [with, without] = [followed, baseline].map(|score| (100.0 * score.best).round());
    let bar = |label: &str, share: f64| {
        format!(
            r#"<dt>{label}</dt><dd><svg aria-hidden="true"><rect width="{share}%" height="100%"/></svg>{share}%</dd>"#
        )
    };
    format!(
        r#"<div class="worth"><p class="verdict">{}</p><p>“{}”</p><p>That finds a best move <strong>{with} times in 100</strong>.</p><dl>{}{}</dl><p class="fine">On average it gives up {:.1} of your final lead, and a random move {:.1}. Measured on {},{:03} positions.</p></div>"#,
        verdict(followed.best, baseline.best),
        tip.wording(),
        bar("The tip", with),
        bar("Random", without),
        followed.cost,
        baseline.cost,
        positions / 1000,
        positions % 1000,
    )
}

/// By the share of a random player's mistakes that the tip does away with.
fn verdict(followed: f64, baseline: f64) -> &'static str {
    match (followed - baseline) / (1.0 - baseline) {
        0.8.. => "Nearly always right",
        0.2.. => "A real help",
        0.03.. => "A slight edge",
        _ => "No better than chance",
    }
}
