//! A lesson for each tip: three positions in which it works, and one in which it fails.

use super::{Kind, Lesson, Task};
use crate::{puzzles::Theme, tips::Tip};

pub(super) const EXTRA_TURNS: Lesson = Lesson {
    name: "extra-turns",
    title: "Extra turns",
    summary: "Bank a stone and keep the move, again and again.",
    theme: Some(Theme::ExtraTurns),
    tasks: &[
        Task {
            kind: Kind::Practice,
            headline: "Nearest first",
            prompt: "Three pits end in your store. Start with the one nearest to it.",
            praise: "From the store outwards, no pit spoils another.",
            position: "0,0,0,3,2,1/0,2,0,1,2,1 19-17 s",
            sowings: "FEF",
        },
        Task {
            kind: Kind::Practice,
            headline: "Protect a ready pit",
            prompt: "One more stone would spoil a ready pit. Take five extra turns.",
            praise: "Five stones banked, and it is still your move.",
            position: "0,0,4,1,2,1/1,4,1,0,1,0 16-17 s",
            sowings: "FEFCF",
        },
        Task {
            kind: Kind::Practice,
            headline: "A chain with a sting",
            prompt: "Take your extra turns, then look across the board.",
            praise: "The extra turns set up the capture of 6 stones.",
            position: "0,2,1,3,0,1/5,0,0,0,2,1 17-16 s",
            sowings: "FDFE",
        },
        Task {
            kind: Kind::Exception(Tip::ExtraTurn),
            headline: "Where the tip fails",
            prompt: "D earns an extra turn, and loses. Find the move that wins.",
            praise: "D would have filled F, the empty pit that you needed.",
            position: "0,0,0,3,1,0/7,0,0,0,1,0 18-18 s",
            sowings: "E",
        },
    ],
};

pub(super) const CAPTURES: Lesson = Lesson {
    name: "captures",
    title: "Captures",
    summary: "Keep a pit empty across from a full one, then land there.",
    theme: Some(Theme::Captures),
    tasks: &[
        Task {
            kind: Kind::Practice,
            headline: "Look across",
            prompt: "Find a big pile across from an empty pit of yours, and take it.",
            praise: "One small move banked 12 stones.",
            position: "1,1,0,1,1,0/0,0,0,11,0,1 13-19 s",
            sowings: "B",
        },
        Task {
            kind: Kind::Practice,
            headline: "Make the gap",
            prompt: "Your pit across from the big pile is not empty. Not yet.",
            praise: "The extra turn emptied F just in time.",
            position: "0,0,0,1,1,1/8,1,2,1,0,0 15-18 s",
            sowings: "FE",
        },
        Task {
            kind: Kind::Practice,
            headline: "Set a trap",
            prompt: "Empty a pit now, so that you can capture on your next turn.",
            praise: "Sowing F fed the pile across, and left a gap to land in.",
            position: "0,1,1,0,1,3/2,4,0,1,0,0 20-15 s",
            sowings: "FdE",
        },
        Task {
            kind: Kind::Exception(Tip::Capture),
            headline: "Where the tip fails",
            prompt: "You can capture, but that loses. Which pile of yours is in danger?",
            praise: "You saved the 5 stones in A. That was worth more than the capture.",
            position: "5,0,1,0,1,0/0,0,2,7,1,0 15-16 s",
            sowings: "A",
        },
    ],
};

pub(super) const ENDING: Lesson = Lesson {
    name: "ending",
    title: "The ending",
    summary: "Whoever runs out hands over the other row, so count first.",
    theme: Some(Theme::Ending),
    tasks: &[
        Task {
            kind: Kind::Practice,
            headline: "Let them run out",
            prompt: "They have one stone left. Do not give them any more.",
            praise: "They ran out, so the 7 stones in your row were yours.",
            position: "0,1,0,0,0,6/0,0,0,0,0,1 20-20 s",
            sowings: "B+f",
        },
        Task {
            kind: Kind::Practice,
            headline: "Count both rows",
            prompt: "You are 4 behind, but your row is rich. Make room to catch their last stone.",
            praise: "Their row was empty, and yours won you the game.",
            position: "1,2,2,2,0,2/0,0,0,1,0,0 17-21 s",
            sowings: "B+dA",
        },
        Task {
            kind: Kind::Practice,
            headline: "Small steps",
            prompt: "Find the one move that leaves you enough moves at home.",
            praise: "You outlasted them, and swept your row home.",
            position: "0,0,3,2,4,0/0,0,0,0,1,1 17-20 s",
            sowings: "D+feFCf",
        },
        Task {
            kind: Kind::Exception(Tip::Ending),
            headline: "Where the tip fails",
            prompt: "Keeping every stone at home loses here. What do they threaten?",
            praise: "You gave away one stone, and saved the 5 stones in C.",
            position: "0,1,5,0,1,0/0,2,0,0,0,0 21-18 s",
            sowings: "C",
        },
    ],
};

pub(super) const PILES: Lesson = Lesson {
    name: "piles",
    title: "Build near your store",
    summary: "A pile that you never sow is all yours at the finish.",
    theme: Some(Theme::Piles),
    tasks: &[
        Task {
            kind: Kind::Practice,
            headline: "Leave the piles",
            prompt: "Sowing a big pile sends most of it across. Play something else.",
            praise: "Both piles stayed at home: 12 stones for you.",
            position: "0,0,0,1,5,6/0,0,0,0,0,1 15-20 s",
            sowings: "D+f",
        },
        Task {
            kind: Kind::Practice,
            headline: "Spare moves",
            prompt: "Use your single stones in the right order, so that F never has to move.",
            praise: "Small moves bought the time to keep the pile.",
            position: "1,1,0,0,0,6/0,0,2,0,0,0 22-16 s",
            sowings: "BcA+dCeDf",
        },
        Task {
            kind: Kind::Practice,
            headline: "From behind",
            prompt: "You are 6 behind. Keep the pile in E until they run out.",
            praise: "The pile turned the game round at the very end.",
            position: "1,0,1,0,8,0/0,0,0,1,1,0 15-21 s",
            sowings: "AdCeD+f",
        },
        Task {
            kind: Kind::Exception(Tip::Pile),
            headline: "Where the tip fails",
            prompt: "A pile is a target. Look at the pit across from yours.",
            praise: "You saved the 8 stones in E, which they were about to capture.",
            position: "1,3,0,0,8,0/1,0,3,2,2,2 16-10 s",
            sowings: "E",
        },
    ],
};
