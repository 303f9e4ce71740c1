//! The relay by itself, for a server. It is an example so that `cargo install --git` finds only the game.

use clap::Parser;

/// Serve Keshik's rooms over WebSocket
#[derive(Parser)]
struct Cli {
    #[command(flatten)]
    options: keshik_relay::Options,
}

fn main() -> std::process::ExitCode {
    keshik_relay::run(&Cli::parse().options).map_or_else(
        |error| {
            eprintln!("relay: {error}");
            std::process::ExitCode::FAILURE
        },
        |()| std::process::ExitCode::SUCCESS,
    )
}
