//! The `keshik` command.

fn main() -> std::process::ExitCode {
    keshik::run()
}
