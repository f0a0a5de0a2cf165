use mancala_coach::lessons::Lesson;
use serde::Serialize;

use crate::{
    Error, ExerciseView,
    exercise::{Posed, no_such},
};

/// A lesson, and where it leads.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LessonView {
    /// What links and stored progress call it.
    pub name: String,
    /// What a page calls it.
    pub title: String,
    /// In order.
    pub tasks: Vec<ExerciseView>,
    /// The name of the theme of the puzzles that practise it, if any do.
    pub theme: Option<String>,
    /// The name of the lesson after it, if there is one.
    pub next: Option<String>,
}

pub(crate) fn view(name: Option<&str>) -> Result<LessonView, Error> {
    let name = name.unwrap_or(Lesson::ALL[0].name);
    let lesson = Lesson::named(name).ok_or_else(|| no_such("lesson", name))?;
    Ok(LessonView {
        name: lesson.name.to_owned(),
        title: lesson.title.to_owned(),
        tasks: Posed::tasks(lesson).map(Posed::view).collect(),
        theme: lesson.theme.map(|theme| theme.name().to_owned()),
        next: lesson.next().map(|next| next.name.to_owned()),
    })
}
