//! The WebSockets to a game's relays. They run on a thread of their own, so that a search holds none of them up.

use anyhow::Result;
use futures_util::{SinkExt, StreamExt};
use tavl_live::Input;
use tokio::{
    runtime::{Builder, Runtime},
    sync::mpsc::{Sender, UnboundedReceiver, UnboundedSender, unbounded_channel},
    task::AbortHandle,
};
use tokio_tungstenite::{
    connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

use super::table::News;

/// No frame of the protocol is longer than 64 KiB.
const MOST_BYTES: usize = 1 << 18;

pub struct Sockets {
    pub runtime: Runtime,
    addresses: Vec<String>,
    /// For each relay, the way to its latest socket.
    lines: Vec<Option<(UnboundedSender<String>, AbortHandle)>>,
    inbox: Sender<News>,
}

impl Sockets {
    pub fn new(addresses: Vec<String>, inbox: Sender<News>) -> Result<Self> {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        Ok(Self { runtime, lines: vec![None; addresses.len()], addresses, inbox })
    }

    pub fn connect(&mut self, relay: usize) {
        let (outbox, frames) = unbounded_channel();
        let (address, inbox) = (self.addresses[relay].clone(), self.inbox.clone());
        let task = self.runtime.spawn(async move {
            let cause = converse(relay, &address, frames, &inbox)
                .await
                .err()
                .map(|cause| format!("{address}: {cause}"));
            _ = inbox.send(News::Lost(relay, cause)).await;
        });
        if let Some((_, earlier)) = self.lines[relay].replace((outbox, task.abort_handle())) {
            earlier.abort();
        }
    }

    pub fn send(&self, relay: usize, frame: String) {
        if let Some((outbox, _)) = &self.lines[relay] {
            // A socket that has ended has said so.
            _ = outbox.send(frame);
        }
    }
}

async fn converse(
    relay: usize,
    address: &str,
    mut frames: UnboundedReceiver<String>,
    inbox: &Sender<News>,
) -> Result<()> {
    let limits =
        WebSocketConfig::default().max_message_size(Some(MOST_BYTES)).max_frame_size(Some(MOST_BYTES));
    let (mut socket, _) = connect_async_with_config(address, Some(limits), true).await?;
    inbox.send(News::Relay(Input::Opened(relay))).await?;
    loop {
        tokio::select! {
            Some(frame) = frames.recv() => socket.send(Message::text(frame)).await?,
            message = socket.next() => match message.transpose()? {
                Some(Message::Text(text)) => inbox.send(News::Relay(Input::Received(relay, text.to_string()))).await?,
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}
