//! The referee of online games.

pub mod message;
