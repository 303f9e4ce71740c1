//! Fills a relay on loopback with rooms of four who steer ten times a second. Prints a line of JSON every ten seconds.
//! It reads the relay's memory and CPU time from Linux's `/proc`.

#![expect(clippy::disallowed_methods, reason = "this is a stopwatch")]

use std::{
    cell::Cell,
    error::Error,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use clap::Parser;
use futures_util::{SinkExt, StreamExt, TryStreamExt, stream::FuturesUnordered};
use keshik_protocol::{Down, HASHED, Hello, SEATS, Secret, Up, VERSION, decode, encode};
use tokio::{net::TcpStream, task::unconstrained};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

type Outcome<T> = Result<T, Box<dyn Error>>;
type Socket = WebSocketStream<TcpStream>;

const PERIOD: Duration = Duration::from_secs(10);

/// Measure a relay under load
#[derive(Parser)]
struct Cli {
    #[arg(long, default_value_t = 200)]
    rooms: u32,
    /// How many periods of ten seconds to run for
    #[arg(long, default_value_t = 12)]
    periods: u32,
}

/// The relay's process, which ends with this one.
struct Relay(Child);

impl Drop for Relay {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Relay {
    /// Its resident kilobytes, and the seconds that it has run for.
    fn usage(&self) -> Outcome<(u64, f64)> {
        let read = |file: &str| std::fs::read_to_string(format!("/proc/{}/{file}", self.0.id()));
        let first = |text: &str| text.split_whitespace().next().unwrap_or_default().parse::<u64>();
        let resident = first(read("status")?.split_once("VmRSS:").ok_or("no VmRSS")?.1)?;
        Ok((resident, first(&read("schedstat")?)? as f64 / 1e9))
    }
}

/// What all the players have seen in this period.
#[derive(Default)]
struct Seen {
    steps: Cell<u32>,
    longest_gap: Cell<Duration>,
}

async fn hear(socket: &mut Socket) -> Outcome<Down> {
    loop {
        if let Message::Binary(bytes) = socket.next().await.ok_or("the relay closed a connection")?? {
            return Ok(decode(&bytes).ok_or("the relay sent nonsense")?);
        }
    }
}

async fn join(address: &str, room: Option<Secret>) -> Outcome<(Socket, Secret)> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    // Each read clears the whole buffer first, and the usual one is 128 KiB.
    let small = WebSocketConfig::default().read_buffer_size(512);
    let (mut socket, _) =
        client_async_with_config(format!("ws://{address}/rooms"), stream, Some(small)).await?;
    socket
        .send(Message::binary(encode(&Hello { version: VERSION, simulation: 0, room, token: None })))
        .await?;
    match hear(&mut socket).await? {
        Down::Welcome(room, _) => Ok((socket, room)),
        other => Err(format!("not welcome: {other:?}").into()),
    }
}

async fn play(mut socket: Socket, seat: u8, seen: &Seen) -> Outcome<()> {
    if seat == 0 {
        socket.send(Message::binary(encode(&Up::Start(SEATS as u8, Vec::new())))).await?;
    }
    let mut last: Option<Instant> = None;
    loop {
        let Down::Step(step, _) = hear(&mut socket).await? else { continue };
        let gap = last.replace(Instant::now()).map(|last| last.elapsed()).unwrap_or_default();
        seen.steps.update(|steps| steps + 1);
        seen.longest_gap.update(|longest| longest.max(gap));
        for (every, message) in
            [(6, Up::Input(seat, u64::from(step) * 0x1_0101)), (HASHED, Up::Hash(step, 1))]
        {
            if step.is_multiple_of(every) {
                socket.send(Message::binary(encode(&message))).await?;
            }
        }
    }
}

async fn report(relay: &Relay, seen: &Seen, cli: &Cli) -> Outcome<()> {
    for _ in 0..cli.periods {
        let (began, (_, before)) = (Instant::now(), relay.usage()?);
        tokio::time::sleep(PERIOD).await;
        let (seconds, (resident, after)) = (began.elapsed().as_secs_f64(), relay.usage()?);
        println!(
            r#"{{"rooms":{},"steps_per_second":{:.1},"longest_gap_ms":{},"core_share":{:.2},"resident_kb":{resident}}}"#,
            cli.rooms,
            f64::from(seen.steps.take()) / seconds / f64::from(cli.rooms) / SEATS as f64,
            seen.longest_gap.take().as_millis(),
            (after - before) / seconds,
        );
    }
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Outcome<()> {
    let cli = Cli::parse();
    let mut command = Command::new(std::env::current_exe()?.with_file_name("keshik-relay"));
    command.args(["--listen", "127.0.0.1:0", "--rooms", &cli.rooms.to_string()]).stderr(Stdio::piped());
    let mut relay = Relay(command.spawn().map_err(|error| format!("build keshik-relay too: {error}"))?);
    let mut log = BufReader::new(relay.0.stderr.take().ok_or("no log")?).lines();
    let listening = log.next().ok_or("the relay did not start")??;
    std::thread::spawn(move || log.count());
    let (address, seen) = (listening.rsplit(' ').next().unwrap_or_default(), Seen::default());
    let players = FuturesUnordered::new();
    for _ in 0..cli.rooms {
        let (host, room) = join(address, None).await?;
        players.push(play(host, 0, &seen));
        for seat in 1..SEATS as u8 {
            players.push(play(join(address, Some(room)).await?.0, seat, &seen));
        }
    }
    tokio::select! {
        played = unconstrained(players.try_collect()) => played,
        reported = report(&relay, &seen, &cli) => reported,
    }
}
