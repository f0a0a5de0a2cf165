//! What must hold of each parser, whatever it is given. `cargo xtask fuzz` looks for inputs that
//! break it, and the tests replay those in `seeds`.

mod files;
mod kgp;
mod notation;
mod request;
mod socket;

use std::fmt::Display;

/// Panics if a property is broken. Otherwise it says whether the parser took the input.
pub type Check = fn(&[u8]) -> bool;

/// Each target, by the name of its folder of seeds.
pub const TARGETS: &[(&str, Check)] = &[
    ("files", files::check),
    ("kgp", kgp::check),
    ("moves", notation::moves),
    ("position", notation::position),
    ("records", notation::records),
    ("request", request::check),
    ("socket", socket::check),
];

/// What was read, if anything was. A refusal must be fit to show in a terminal: short, whatever
/// the size of the input, and free of control characters.
fn taken<T>(result: Result<T, impl Display>) -> Option<T> {
    let check = |message: String| {
        let is_fit = message.chars().count() <= 500 && !message.contains(char::is_control);
        assert!(is_fit && !message.is_empty(), "the refusal is {message:?}");
    };
    result.map_err(|error| check(error.to_string())).ok()
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::*;

    /// Seeds that were all refused would leave the fuzzer to guess the format.
    #[test]
    fn every_seed_passes_and_is_taken_unless_named_bad() {
        let seeds = Path::new(env!("CARGO_MANIFEST_DIR")).join("seeds");
        assert_eq!(fs::read_dir(&seeds).unwrap().count(), TARGETS.len());
        for (name, check) in TARGETS {
            for seed in fs::read_dir(seeds.join(name)).unwrap().map(Result::unwrap) {
                let is_bad = seed.file_name().to_string_lossy().starts_with("bad-");
                assert_eq!(check(&fs::read(seed.path()).unwrap()), !is_bad, "{:?}", seed.path());
            }
        }
    }
}
