//! Real servers on free loopback ports.

mod client;
mod guards;
mod serving;
mod thinking;
