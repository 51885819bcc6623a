//! What a relay does with frames, for a world without sockets.

use std::collections::BTreeMap;

use serde_json::{Value, json};

pub type Socket = u64;

#[derive(Default)]
pub struct Mailbox {
    pub is_down: bool,
    pub stored_per_minute: Option<usize>,
    pub refuses_quick: bool,
    pub refusals: usize,
    /// The bytes that it has been sent.
    pub bytes: usize,
    stored: BTreeMap<String, Value>,
    accepted: Vec<u64>,
    filters: BTreeMap<Socket, Value>,
}

fn matches(filter: &Value, event: &Value) -> bool {
    let has = |list: &str, value: &Value| filter[list].as_array().is_none_or(|list| list.contains(value));
    has("#d", &event["tags"][0][1]) && has("authors", &event["pubkey"]) && has("kinds", &event["kind"])
}

fn delivery(event: &Value) -> String {
    json!(["EVENT", "game", event]).to_string()
}

impl Mailbox {
    pub fn forget(&mut self) {
        self.stored.clear();
        self.filters.clear();
    }

    pub fn close(&mut self, socket: Socket) {
        self.filters.remove(&socket);
    }

    pub fn contents(&self) -> String {
        self.stored.values().map(Value::to_string).collect()
    }

    pub fn take(&mut self, socket: Socket, frame: &str, time: u64) -> Vec<(Socket, String)> {
        self.bytes += frame.len();
        assert!(frame.len() < 65_536);
        let frame: Value = frame.parse().unwrap();
        if frame[0] == "REQ" {
            self.filters.insert(socket, frame[2].clone());
            let found = self.stored.values().filter(|event| matches(&frame[2], event)).map(delivery);
            return found.chain([json!(["EOSE", "game"]).to_string()]).map(|text| (socket, text)).collect();
        }
        let event = &frame[1];
        let is_accepted = if event["kind"] == 30078 { self.store(event, time) } else { !self.refuses_quick };
        let listeners = self.filters.iter().filter(|(_, filter)| is_accepted && matches(filter, event));
        let receipt = json!(["OK", event["id"], is_accepted, ""]).to_string();
        listeners.map(|(&listener, _)| (listener, delivery(event))).chain([(socket, receipt)]).collect()
    }

    fn store(&mut self, event: &Value, time: u64) -> bool {
        self.accepted.retain(|&at| time - at < 60_000);
        let place = format!("{}{}", event["pubkey"], event["tags"]);
        let kept = self.stored.get(&place);
        if kept.is_some_and(|kept| kept["id"] == event["id"]) {
            return true;
        }
        let is_stale = kept.is_some_and(|kept| kept["created_at"].as_u64() >= event["created_at"].as_u64());
        if is_stale || self.stored_per_minute.is_some_and(|most| self.accepted.len() >= most) {
            self.refusals += 1;
            return false;
        }
        self.accepted.push(time);
        self.stored.insert(place, event.clone());
        true
    }
}
