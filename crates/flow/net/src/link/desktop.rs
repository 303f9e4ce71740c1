//! A WebSocket on a thread of its own.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{self, error::TryRecvError};
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};

/// The longest that connecting may take, and that a relay may be silent.
const PATIENCE: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(45)];
/// The messages that may wait each way.
const QUEUE: usize = 4096;

pub(crate) struct Link {
    out: mpsc::Sender<Vec<u8>>,
    inbox: mpsc::Receiver<Result<Vec<u8>, String>>,
}

type Failure = Box<dyn std::error::Error>;

async fn carry(
    url: &str,
    mut out: mpsc::Receiver<Vec<u8>>,
    inbox: &mpsc::Sender<Result<Vec<u8>, String>>,
) -> Result<(), Failure> {
    let config = WebSocketConfig::default().max_message_size(Some(keshik_protocol::LARGEST));
    let connecting = tokio_tungstenite::connect_async_with_config(url, Some(config), true);
    let (mut sink, mut stream) = tokio::time::timeout(PATIENCE[0], connecting).await??.0.split();
    let write = async {
        while let Some(bytes) = out.recv().await {
            sink.send(Message::binary(bytes)).await?;
        }
        Ok(sink.close().await?)
    };
    let read = async {
        while let Some(message) = tokio::time::timeout(PATIENCE[1], stream.next()).await? {
            if let Message::Binary(bytes) = message? {
                inbox.send(Ok(bytes.into())).await?;
            }
        }
        Ok(())
    };
    tokio::select! { done = write => done, done = read => done }
}

impl Link {
    pub(crate) fn open(url: String) -> Self {
        let ((out, to_send), (heard, inbox)) = (mpsc::channel(QUEUE), mpsc::channel(QUEUE));
        std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            if let Err(cause) = runtime
                .map_err(Failure::from)
                .and_then(|runtime| runtime.block_on(carry(&url, to_send, &heard)))
            {
                _ = heard.blocking_send(Err(cause.to_string()));
            }
        });
        Self { out, inbox }
    }

    pub(crate) fn send(&self, bytes: Vec<u8>) {
        _ = self.out.try_send(bytes);
    }

    /// The next message, if one has come, or else why none will.
    pub(crate) fn poll(&mut self) -> Result<Option<Vec<u8>>, String> {
        match self.inbox.try_recv() {
            Ok(message) => message.map(Some),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(String::new()),
        }
    }
}
