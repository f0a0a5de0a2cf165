//! Real servers on free loopback ports.

mod client;
mod guards;
mod limits;
mod online;
mod page;
mod serving;
mod storage;
mod thinking;
