//! One module a command, each with its `Args` and its `run`. Commands print with `writeln!` and
//! pass its error up, since `println!` panics on a closed pipe.

pub mod apply;
pub mod best;
pub mod completions;
pub mod contest;
pub mod endgames;
pub mod kgp;
pub mod perft;
pub mod play;
pub mod puzzles;
pub mod review;
pub mod serve;
pub mod solve;
