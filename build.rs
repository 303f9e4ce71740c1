//! Embeds the assets again when a file is added or changed, and gives a Windows program its icon.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new().set_icon("packaging/keshik.ico").compile()?;
    }
    Ok(())
}
