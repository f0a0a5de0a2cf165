//! The first lesson. It is for a child who is just learning to read, so its words are few.

use super::{Kind, Lesson, Task};

pub(super) const RULES: Lesson = Lesson {
    name: "rules",
    title: "How to play",
    summary: "All the rules in two minutes, by playing.",
    theme: None,
    tasks: &[
        Task {
            kind: Kind::Guided,
            headline: "Sow your stones",
            prompt: "You are green. Tap the pit to pick up its stones.",
            praise: "One stone drops in each pit, going round.",
            position: "2,3,1,1,1,1/2,2,2,2,2,2 0-0 s",
            sowings: "B",
        },
        Task {
            kind: Kind::Guided,
            headline: "Fill your store",
            prompt: "Your big bowl is your store. Tap the pit.",
            praise: "A stone in your store is a point! Then it is their turn.",
            position: "2,0,2,2,4,1/2,2,2,2,2,2 0-0 s",
            sowings: "E+d",
        },
        Task {
            kind: Kind::Guided,
            headline: "Skip their store",
            prompt: "This pile goes a long way. Tap it.",
            praise: "Your stones never go in their store.",
            position: "2,1,2,2,0,9/1,1,1,1,1,1 1-0 s",
            sowings: "F",
        },
        Task {
            kind: Kind::Guided,
            headline: "Go again",
            prompt: "Last stone in your store? You go again!",
            praise: "Two moves in one turn.",
            position: "2,1,2,3,0,2/2,2,2,2,2,2 2-1 s",
            sowings: "DA",
        },
        Task {
            kind: Kind::Spot("That did not end in your store. Count again!"),
            headline: "Now you try",
            prompt: "Which pit ends in your store?",
            praise: "Yes! That is an extra turn.",
            position: "2,1,1,1,2,3/2,1,2,3,1,2 3-2 s",
            sowings: "E",
        },
        Task {
            kind: Kind::Guided,
            headline: "Capture!",
            prompt: "Drop your last stone in an empty pit on your side.",
            praise: "You take your stone, and all the stones across.",
            position: "1,2,1,0,1,2/1,2,5,1,2,1 3-3 s",
            sowings: "B",
        },
        Task {
            kind: Kind::Spot("No stones across, so no capture. Try again!"),
            headline: "Now you try",
            prompt: "Which pit captures the big pile?",
            praise: "Yes! A capture needs stones across.",
            position: "1,0,0,2,0,0/6,1,2,1,0,2 4-5 s",
            sowings: "D",
        },
        Task {
            kind: Kind::Guided,
            headline: "The end",
            prompt: "The game ends when one row is empty.",
            praise: "Each player keeps their own row. Most stones wins. You win!",
            position: "0,0,0,0,0,1/0,1,0,2,0,0 12-8 s",
            sowings: "F",
        },
    ],
};
