//! The relay. It keeps each room's clock, stamps the players' inputs with it, and never simulates. It has no Bevy in it.

mod room;

use std::{
    collections::HashMap,
    io,
    net::{SocketAddr, TcpListener},
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use axum::{
    Router,
    body::Bytes,
    extract::{
        State, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    http::StatusCode,
    response::{IntoResponse, Response},
    routing::get,
    serve::ListenerExt,
};
use keshik_protocol::{Down, Hello, LARGEST, Refusal, Secret, VERSION, decode, encode};
use tokio::{
    sync::{Semaphore, mpsc, oneshot},
    time::{Instant, interval, timeout},
};
use tower_http::services::ServeDir;

use crate::room::Room;

/// The time that a connection has to say hello, and to take one message.
const PATIENCE: Duration = Duration::from_secs(10);
/// The messages that may wait for one connection: half a minute of steps.
const QUEUE: usize = 1800;
/// What a connection may send in a second, in messages and in bytes. It may save up ten seconds of each.
const RATE: [f32; 2] = [200.0, LARGEST as f32 / 4.0];
/// A quiet connection is pinged this often, so that no proxy closes it and a dead one is found.
const KEEPALIVE: Duration = Duration::from_secs(20);

/// How a relay is run.
#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// The address to listen on. Use 0.0.0.0:7341 to be reached from other machines
    #[arg(long, default_value = "127.0.0.1:7341", value_name = "ADDR")]
    pub listen: SocketAddr,
    /// Serve the browser build in this folder too
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// The most rooms. There may be twelve connections for each, and twenty more
    #[arg(long, default_value_t = 250)]
    pub rooms: u16,
}

struct Relay {
    rooms: Mutex<(HashMap<Secret, Room>, u64)>,
    most: usize,
    connections: Arc<Semaphore>,
    logs: bool,
}

impl Relay {
    fn rooms(&self) -> MutexGuard<'_, (HashMap<Secret, Room>, u64)> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// No room's name is ever logged, since that is its invite.
    fn log(&self, line: std::fmt::Arguments) {
        if self.logs {
            _ = io::Write::write_fmt(&mut io::stderr(), format_args!("relay: {line}\n"));
        }
    }

    fn admit(&self, first: &[u8], out: mpsc::Sender<Bytes>) -> Result<(Secret, u64), Refusal> {
        let hello: Hello =
            decode(first).filter(|hello: &Hello| hello.version == VERSION).ok_or(Refusal::Version)?;
        let mut secrets = [[0; 16]; 2];
        getrandom::fill(secrets.as_flattened_mut()).map_err(|_| Refusal::Full)?;
        let (rooms, count) = &mut *self.rooms();
        if hello.room.is_none() && rooms.len() >= self.most {
            return Err(Refusal::Full);
        } else if hello.room.is_none() {
            rooms.insert(secrets[0], Room::new(hello.simulation));
        }
        let name = hello.room.unwrap_or(secrets[0]);
        *count += 1;
        let room = rooms.get_mut(&name).ok_or(Refusal::Unknown)?;
        room.admit((*count, out), (name, secrets[1]), hello.simulation, hello.token)?;
        Ok((name, *count))
    }

    async fn converse(
        &self,
        socket: &mut WebSocket,
        (name, id): (Secret, u64),
        mut queue: mpsc::Receiver<Bytes>,
    ) -> Option<Refusal> {
        let (mut credit, mut last, mut keepalive) =
            (RATE.map(|rate| rate * 10.0), Instant::now(), interval(KEEPALIVE));
        loop {
            let heard = tokio::select! {
                bytes = queue.recv() => {
                    timeout(PATIENCE, socket.send(Message::Binary(bytes?))).await.ok()?.ok()?;
                    continue;
                }
                _ = keepalive.tick() => {
                    (last.elapsed() < KEEPALIVE * 3).then_some(())?;
                    timeout(PATIENCE, socket.send(Message::Ping(Bytes::new()))).await.ok()?.ok()?;
                    continue;
                }
                heard = socket.recv() => heard?.ok()?,
            };
            let seconds = std::mem::replace(&mut last, Instant::now()).elapsed().as_secs_f32();
            let (binary, bytes) = (matches!(heard, Message::Binary(_)), heard.into_data());
            for ((credit, rate), cost) in credit.iter_mut().zip(RATE).zip([1.0, bytes.len() as f32]) {
                *credit = (*credit + rate * seconds).min(rate * 10.0) - cost;
            }
            match decode(&bytes) {
                _ if credit.iter().any(|credit| *credit < 0.0) => return Some(Refusal::Flood),
                _ if !binary => {}
                Some(message) => self.rooms().0.get_mut(&name)?.hear(id, message),
                None => return Some(Refusal::Flood),
            }
        }
    }

    async fn attend(&self, mut socket: WebSocket) {
        let Ok(Some(Ok(Message::Binary(first)))) = timeout(PATIENCE, socket.recv()).await else { return };
        let (out, queue) = mpsc::channel(QUEUE);
        let refusal = match self.admit(&first, out) {
            Ok((name, id)) => {
                self.log(format_args!("connection {id} has joined a room"));
                let refusal = self.converse(&mut socket, (name, id), queue).await;
                self.rooms().0.get_mut(&name).into_iter().for_each(|room| room.leave(id));
                self.log(format_args!("connection {id} has left"));
                refusal
            }
            Err(refusal) => Some(refusal),
        };
        if let Some(refusal) = refusal {
            self.log(format_args!("a connection is refused: {refusal:?}"));
            _ = timeout(PATIENCE, socket.send(Message::Binary(encode(&Down::Refused(refusal)).into()))).await;
        }
    }
}

async fn upgrade(State(relay): State<Arc<Relay>>, request: WebSocketUpgrade) -> Response {
    let Ok(permit) = relay.connections.clone().try_acquire_owned() else {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    };
    request.read_buffer_size(2048).max_message_size(LARGEST).max_frame_size(LARGEST).on_upgrade(
        async move |socket| {
            relay.attend(socket).await;
            drop(permit);
        },
    )
}

async fn serve(listener: TcpListener, options: &Options, logs: bool) -> io::Result<()> {
    let most = usize::from(options.rooms);
    let relay = Arc::new(Relay {
        rooms: Mutex::default(),
        most,
        connections: Arc::new(Semaphore::new(most * 12 + 20)),
        logs,
    });
    let health = async |State(relay): State<Arc<Relay>>| format!("{{\"rooms\":{}}}\n", relay.rooms().0.len());
    let router = Router::new().route("/rooms", get(upgrade)).route("/health", get(health));
    let router = match &options.site {
        Some(site) => router.fallback_service(ServeDir::new(site)),
        None => router.route(
            "/",
            get("This is a Keshik relay. Paste this page's address into Keshik, under Online.\n"),
        ),
    };
    listener.set_nonblocking(true)?;
    let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| _ = stream.set_nodelay(true));
    let mut clock = interval(Duration::from_secs(1) / 60);
    let keep_time = async {
        loop {
            clock.tick().await;
            relay.rooms().0.retain(|_, room| {
                room.tick();
                !room.is_empty()
            });
        }
    };
    tokio::select! {
        served = axum::serve(listener, router.with_state(relay.clone())) => served,
        () = keep_time => Ok(()),
    }
}

fn runtime() -> io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

/// Serves until the process ends, on one thread, and logs to standard error.
///
/// # Errors
/// When the address cannot be listened on, or the site has no `index.html`.
pub fn run(options: &Options) -> io::Result<()> {
    if let Some(site) = options.site.as_ref().filter(|site| !site.join("index.html").is_file()) {
        return Err(io::Error::other(format!(
            "{} has no index.html; build the site with scripts/web",
            site.display()
        )));
    }
    let listener = TcpListener::bind(options.listen)
        .map_err(|error| io::Error::other(format!("cannot listen on {}: {error}", options.listen)))?;
    _ = io::Write::write_fmt(
        &mut io::stderr(),
        format_args!("relay: listening on {}\n", listener.local_addr()?),
    );
    runtime()?.block_on(serve(listener, options, true))
}

/// A relay on a thread of its own. Its port closes when this is dropped.
#[derive(Debug)]
pub struct Embedded {
    /// Where it listens.
    pub address: SocketAddr,
    _stop: oneshot::Sender<()>,
}

impl Embedded {
    /// Starts one.
    ///
    /// # Errors
    /// When the address cannot be listened on.
    pub fn start(options: Options) -> io::Result<Self> {
        let (listener, runtime, (stop, stopped)) =
            (TcpListener::bind(options.listen)?, runtime()?, oneshot::channel());
        let address = listener.local_addr()?;
        std::thread::Builder::new().name("relay".into()).spawn(move || {
            runtime.block_on(async {
                tokio::select! {
                    _ = serve(listener, &options, false) => {}
                    _ = stopped => {}
                }
            });
        })?;
        Ok(Self { address, _stop: stop })
    }
}
