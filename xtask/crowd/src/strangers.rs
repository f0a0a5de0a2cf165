//! Visitors who ask the API for all that it will give.

use std::{net::Ipv4Addr, sync::Arc, time::Duration};

use serde_json::json;
use tokio::{io, task::JoinSet, time::sleep};

use crate::wire::Route;

/// After an answer or a refusal.
const REST: Duration = Duration::from_secs(1);

/// They go on until the set is dropped.
pub fn start(port: u16, strangers: usize) -> JoinSet<()> {
    let unsolvable = json!({"start": {"pits": 12, "stones": 3}});
    // As many records as an import may have, in nearly as many bytes as a request may.
    let records = format!("[Event \"{:50}\"]\n\n1. CF a *\n\n", "").repeat(100_000);
    let requests = [
        json!({"type": "analysis", "game": unsolvable}),
        json!({"type": "best", "game": unsolvable, "level": "perfect", "seed": 1}),
        json!({"type": "hint", "game": unsolvable}),
        json!({"type": "game", "game": {"start": {"rules": "avalanche", "pits": 16, "stones": 31}}}),
        json!({"type": "import", "text": records}),
    ];
    let requests = requests.map(|request| Arc::<str>::from(request.to_string()));
    let ask = |(number, request): (u32, Arc<str>)| async move {
        let route = Route { port, from: Ipv4Addr::from_bits((11 << 24) + number) };
        loop {
            if let Ok(mut response) = route.send("/api", &request).await {
                drop(io::copy(&mut response, &mut io::sink()).await);
            }
            sleep(REST).await;
        }
    };
    (0..).zip(requests.into_iter().cycle()).take(strangers).map(ask).collect()
}
