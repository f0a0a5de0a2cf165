use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
};

use super::Client;
use crate::Capacity;

/// Counts what is open, in all and for each client.
pub struct Census {
    capacity: Capacity,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    total: usize,
    each: HashMap<Option<Client>, usize>,
}

/// One of the things counted, until it is dropped.
pub struct Pass {
    census: Arc<Census>,
    client: Option<Client>,
}

impl Census {
    pub fn new(capacity: Capacity) -> Arc<Census> {
        Arc::new(Census { capacity, counts: Mutex::default() })
    }

    /// With no client, only the total is limited.
    pub fn enter(self: &Arc<Self>, client: Option<Client>) -> Option<Pass> {
        let mut counts = self.counts();
        let own = counts.each.get(&client).copied().unwrap_or(0);
        if counts.total >= self.capacity.total || (client.is_some() && own >= self.capacity.each) {
            return None;
        }
        counts.total += 1;
        counts.each.insert(client, own + 1);
        Some(Pass { census: self.clone(), client })
    }

    pub fn total(&self) -> usize {
        self.counts().total
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().expect("counting does not panic")
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut counts = self.census.counts();
        counts.total -= 1;
        if let Some(own @ 2..) = counts.each.remove(&self.client) {
            counts.each.insert(self.client, own - 1);
        }
    }
}
