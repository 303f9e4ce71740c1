//! The languages that the player's system or browser asks for.

/// Their tags, the most wanted first.
pub(crate) fn preferred() -> Vec<String> {
    // A test is the same on every machine.
    if cfg!(test) { Vec::new() } else { sys_locale::get_locales().collect() }
}
