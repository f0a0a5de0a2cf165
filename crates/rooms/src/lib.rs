//! The referee of online games: seats, clocks, takebacks, rematches and presence.
//!
//! Nothing here touches a socket, a file, a clock or a thread. A host feeds the [`Hall`] messages
//! and time, lends it a [`Store`], and turns its [`News`] into messages with a [`Feed`] for each
//! visitor. So the same inputs always replay the same way.

mod clock;
mod feed;
mod hall;
mod key;
pub mod message;
mod room;
mod seat;

pub use clock::{GRACE, Moment};
pub use feed::{Feed, Sight};
pub use hall::{Hall, MAX_SPECTATORS, MAX_TABS, News, Store, Visitor};
pub use key::{Key, RoomId};
pub use room::Room;
