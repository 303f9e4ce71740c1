//! Embeds the assets again when a file is added or changed.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
