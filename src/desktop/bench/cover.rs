//! How much of the screen the interface covers.

use bevy::prelude::*;

/// The share of the pixels that are within the box of any plate, picture or text that shows.
pub(super) fn interface_share(world: &mut World, size: UVec2) -> f64 {
    let mut nodes = world.query::<(
        (&ComputedNode, &UiGlobalTransform, &InheritedVisibility, &BackgroundColor),
        (Option<&ImageNode>, Option<&Text>, Option<&CalculatedClip>),
    )>();
    let mut covered = vec![false; size.element_product() as usize];
    for ((node, at, visible, background), (image, text, clip)) in nodes.iter(world) {
        let painted = !background.0.is_fully_transparent()
            || image.is_some_and(|image| !image.color.is_fully_transparent())
            || text.is_some_and(|text| !text.is_empty());
        let screen = Rect::from_corners(Vec2::ZERO, size.as_vec2());
        let area = Rect::from_center_size(at.translation, node.size).intersect(screen);
        let area = clip.map_or(area, |clip| area.intersect(clip.clip));
        if visible.get() && painted && !area.is_empty() {
            let area = area.as_urect();
            for row in (area.min.y..area.max.y).map(|y| y * size.x) {
                covered[(row + area.min.x) as usize..(row + area.max.x) as usize].fill(true);
            }
        }
    }
    covered.iter().filter(|pixel| **pixel).count() as f64 / covered.len() as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plates_that_overlap_count_once_and_only_on_the_screen() {
        let mut world = World::new();
        for (x, colour) in
            [(0.0, Color::BLACK), (10.0, Color::BLACK), (70.0, Color::NONE), (200.0, Color::BLACK)]
        {
            world.spawn((
                ComputedNode { size: Vec2::splat(20.0), ..default() },
                UiGlobalTransform::from(bevy::math::Affine2::from_translation(Vec2::new(x, 50.0))),
                InheritedVisibility::VISIBLE,
                BackgroundColor(colour),
            ));
        }
        assert_eq!(interface_share(&mut world, UVec2::splat(100)), 0.04);
    }
}
