//! The CPU's share of each part of the game, with no GPU.

mod effects;
mod ride;

fn main() {
    let mut criterion = criterion::Criterion::default().configure_from_args();
    for group in [
        effects::bobs,
        effects::scroller,
        effects::scratch,
        ride::tick,
        ride::grid,
        ride::sort,
        ride::decor,
        ride::tessellation,
    ] {
        group(&mut criterion);
    }
    criterion.final_summary();
}
