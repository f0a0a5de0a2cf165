//! Checks of plain arguments, with messages that name them.

use std::{
    fmt::Display,
    hash::{BuildHasher, RandomState},
    ops::RangeInclusive,
};

use mancala_rules::{Rules, Side};
use pyo3::PyResult;

use crate::errors::invalid;

/// A Python integer before its range is checked. A narrower type would refuse -1 in Rust's words.
pub type Int = i128;

pub fn within<T>(name: &str, number: Int, range: RangeInclusive<T>) -> PyResult<T>
where
    T: TryFrom<Int> + PartialOrd + Display,
{
    T::try_from(number).ok().filter(|number| range.contains(number)).ok_or_else(|| {
        invalid(format!("{name} must be from {} to {}, not {number}", range.start(), range.end()))
    })
}

/// The given seed, or else a new one.
pub fn seed(seed: Option<Int>) -> PyResult<u64> {
    seed.map_or_else(|| Ok(RandomState::new().hash_one(())), |n| within("seed", n, 0..=u64::MAX))
}

pub fn rules(name: &str) -> PyResult<Rules> {
    name.parse().map_err(invalid)
}

pub fn side_name(side: Side) -> &'static str {
    match side {
        Side::South => "south",
        Side::North => "north",
    }
}

pub fn side(name: &str) -> PyResult<Side> {
    let named = |&side: &Side| side_name(side).eq_ignore_ascii_case(name.trim());
    let unknown = || invalid(format!("a side is \"south\" or \"north\", not {name:?}"));
    Side::BOTH.into_iter().find(named).ok_or_else(unknown)
}
