//! rust-nostr's relay on loopback. It keeps its events in memory, and so restarts empty.

use std::{
    collections::VecDeque,
    net::{Ipv4Addr, SocketAddr},
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use nostr_relay_builder::prelude::{
    BoxedFuture, Event, LocalRelay, PolicyResult, RateLimit, RelayBuilder, WritePolicy,
};
use tokio::runtime::Runtime;

/// A relay that runs until it is dropped.
#[derive(Debug)]
pub struct Relay {
    url: String,
    _relay: LocalRelay,
    _runtime: Runtime,
}

impl Relay {
    /// Listens on a port of 127.0.0.1, or on a free one. It may be told to store only so many events a minute.
    ///
    /// # Errors
    ///
    /// If the port is taken.
    pub fn start(port: Option<u16>, stored_per_minute: Option<usize>) -> Result<Self> {
        let listen = || Self::listen(port, stored_per_minute);
        // The library lets go of the free port that it has found, and another socket may take it meanwhile.
        let retries = if port.is_none() { 4 } else { 0 };
        (0..retries).fold(listen(), |relay, _| relay.or_else(|_| listen()))
    }

    fn listen(port: Option<u16>, stored_per_minute: Option<usize>) -> Result<Self> {
        // Computers play faster than its usual sixty events a minute.
        let unlimited = RateLimit { notes_per_minute: u32::MAX, ..RateLimit::default() };
        let mut builder = RelayBuilder::default().addr(Ipv4Addr::LOCALHOST.into()).rate_limit(unlimited);
        if let Some(port) = port {
            builder = builder.port(port);
        }
        if let Some(most) = stored_per_minute {
            builder = builder.write_policy(Thrift { most, accepted: Mutex::default() });
        }
        let (runtime, relay) = (Runtime::new()?, LocalRelay::new(builder));
        let url = runtime.block_on(relay.url()).to_string();
        runtime.block_on(relay.run()).with_context(|| format!("cannot listen at {url}"))?;
        Ok(Self { url, _relay: relay, _runtime: runtime })
    }

    pub fn url(&self) -> &str {
        &self.url
    }
}

/// Refuses stored events beyond a number a minute, from all its users together, as some public relays do.
#[derive(Debug)]
struct Thrift {
    most: usize,
    accepted: Mutex<VecDeque<Instant>>,
}

impl WritePolicy for Thrift {
    fn admit_event<'a>(&'a self, event: &'a Event, _: &'a SocketAddr) -> BoxedFuture<'a, PolicyResult> {
        let mut accepted = self.accepted.lock().unwrap_or_else(PoisonError::into_inner);
        accepted.retain(|time| time.elapsed() < Duration::from_secs(60));
        let verdict = if event.kind.is_ephemeral() {
            PolicyResult::Accept
        } else if accepted.len() < self.most {
            accepted.push_back(Instant::now());
            PolicyResult::Accept
        } else {
            PolicyResult::Reject("too many events".to_owned())
        };
        Box::pin(async move { verdict })
    }
}
