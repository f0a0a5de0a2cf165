use std::{num::NonZero, thread};

use crate::{Proxy, PublicUrl};

/// The port unless told otherwise. Saved games belong to the address, so it never drifts.
pub const DEFAULT_PORT: u16 = 6464;

/// Where a server listens, and what it answers to.
#[derive(Clone, Debug)]
pub struct Config {
    /// A name or address of this computer. `localhost` is loopback over both IPv4 and IPv6.
    pub host: String,
    /// The port, or 0 for any free one.
    pub port: u16,
    /// Where others reach the server, through a proxy or by another name.
    pub public_url: Option<PublicUrl>,
    /// Who may say, in `X-Forwarded-For`, where a request comes from.
    pub trusted_proxies: Vec<Proxy>,
    /// How much it takes on.
    pub limits: Limits,
}

impl Default for Config {
    fn default() -> Config {
        Config {
            host: "localhost".to_owned(),
            port: DEFAULT_PORT,
            public_url: None,
            trusted_proxies: Vec::new(),
            limits: Limits::default(),
        }
    }
}

/// How much a server takes on.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The searches of each kind that run at once; by default, one a core.
    pub thinking: usize,
    /// The requests of each kind that may wait for their turn. Further ones are refused.
    pub waiting: usize,
    /// The HTTP connections.
    pub connections: Capacity,
    /// The WebSockets.
    pub sockets: Capacity,
    /// The online games that are kept.
    pub games: usize,
    /// The requests from one address, where others than this computer can reach the server.
    pub requests: Rate,
    /// The online games that one address makes.
    pub new_games: Rate,
    /// The messages on one WebSocket.
    pub messages: Rate,
}

/// How many of something may be open at once.
#[derive(Clone, Copy, Debug)]
pub struct Capacity {
    /// In all.
    pub total: usize,
    /// From one address.
    pub each: usize,
}

/// How often something may be done. Neither number may be 0.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    /// In one go, after a rest.
    pub burst: u32,
    /// In the long run.
    pub per_minute: u32,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            thinking: thread::available_parallelism().map_or(1, NonZero::get),
            waiting: 128,
            connections: Capacity { total: 4096, each: 512 },
            sockets: Capacity { total: 20_000, each: 512 },
            games: 1_000_000,
            requests: Rate { burst: 10_000, per_minute: 12_000 },
            new_games: Rate { burst: 500, per_minute: 6 },
            messages: Rate { burst: 50, per_minute: 600 },
        }
    }
}

impl From<Rate> for governor::Quota {
    fn from(Rate { burst, per_minute }: Rate) -> governor::Quota {
        let positive = |number| NonZero::new(number).expect("a rate is not 0");
        governor::Quota::per_minute(positive(per_minute)).allow_burst(positive(burst))
    }
}
