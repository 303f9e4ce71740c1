//! Paints a campaign's map: the sea, the lands round it, the rivers and the roads.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use keshik_campaign::{Campaign, Place};
use keshik_run::HashRng;
use keshik_terrain::Landscapes;

const SIDE: u32 = 720;
const PAPER: Vec3 = Vec3::new(0.94, 0.89, 0.76);
const WATER: [Vec3; 2] = [Vec3::new(0.62, 0.79, 0.78), Vec3::new(0.27, 0.5, 0.6)];
const INK: Vec3 = Vec3::new(0.36, 0.26, 0.18);
const TRAIL: Vec3 = Vec3::new(0.12, 0.4, 0.76);

/// Smooth noise from 0 to 1.
fn blotches(at: Vec2) -> f32 {
    let (cell, within) = (at.floor(), (at - at.floor()).map(|share| share * share * (3.0 - 2.0 * share)));
    let corner =
        |x: f32, y: f32| HashRng::default().keyed((cell.x + x) as i64).keyed((cell.y + y) as i64).unit();
    corner(0.0, 0.0)
        .lerp(corner(1.0, 0.0), within.x)
        .lerp(corner(0.0, 1.0).lerp(corner(1.0, 1.0), within.x), within.y)
}

struct Canvas(Vec<Vec3>);

impl Canvas {
    fn dab(&mut self, at: Vec2, radius: f32, colour: Vec3) {
        let (at, reach) = (at.clamp(Vec2::ZERO, Vec2::ONE) * SIDE as f32, radius as i32 + 1);
        for step in (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| IVec2::new(x, y))) {
            let pixel = (at.as_ivec2() + step).clamp(IVec2::ZERO, IVec2::splat(SIDE as i32 - 1));
            let under = &mut self.0[(pixel.y * SIDE as i32 + pixel.x) as usize];
            *under =
                under.lerp(colour, (radius + 0.5 - (pixel.as_vec2() + 0.5).distance(at)).clamp(0.0, 1.0));
        }
    }

    /// A line that winds, of dabs this many pixels apart.
    fn stroke(&mut self, [from, to]: [Vec2; 2], (radius, gap): (f32, f32), colour: Vec3) {
        let dabs = (from.distance(to).min(2.0) * SIDE as f32 / gap) as u16 + 1;
        for share in (0..=dabs).map(|dab| f32::from(dab) / f32::from(dabs)) {
            let straight = from.lerp(to, share);
            let bend = (blotches(straight * 26.0) - 0.5) * share * (1.0 - share) * 0.11;
            self.dab(straight + (to - from).perp().normalize_or_zero() * bend, radius, colour);
        }
    }
}

pub(super) fn paint(campaign: &Campaign, landscapes: &Landscapes) -> Image {
    let (atlas, season) = (&campaign.atlas, campaign.season_in(0));
    let tints: Vec<_> = (0..=u8::MAX)
        .zip(&atlas.places)
        .map(|(index, place)| {
            (place.at, landscapes.at(campaign.land_of(index, season).into()).lush.to_vec3())
        })
        .collect();
    // The lands blend on a coarse grid, which each pixel reads at a place that the noise has moved.
    let coarse: Vec<Vec3> = (0..96 * 96u16)
        .map(|cell| {
            let at = Vec2::new((cell % 96).into(), (cell / 96).into()) / 95.0;
            let sum: Vec4 = tints
                .iter()
                .map(|(place, tint)| tint.extend(1.0) / ops::powf(place.distance_squared(at) + 0.001, 3.0))
                .sum();
            sum.truncate() / sum.w
        })
        .collect();
    let pixel = |index: u32| {
        let at = Vec2::new((index % SIDE) as f32, (index / SIDE) as f32) / SIDE as f32;
        let (grain, hills) = (blotches(at * 70.0) - 0.5, blotches(at * 13.0) - blotches(at * 13.0 + 0.3));
        let cell = ((at + grain * 0.02) * 95.0).round().clamp(Vec2::ZERO, Vec2::splat(95.0));
        let edge = ((at - 0.5).abs().max_element() - 0.44).max(0.0) * 9.0;
        let land = coarse[(cell.y * 96.0 + cell.x) as usize].lerp(PAPER, 0.3 + edge)
            * (1.0 + hills * 0.13 + grain * 0.03);
        let depth = (atlas.shore((at - 0.5).to_angle()) - at.distance(Vec2::splat(0.5)) + grain * 0.005)
            * SIDE as f32;
        let ripple = (1.0 - ((depth - 7.0).abs().min((depth - 15.0).abs()))).max(0.0) * 0.3;
        let sea =
            WATER[0].lerp(WATER[1], (depth / 60.0 + hills * 0.2).clamp(0.0, 1.0)).lerp(Vec3::ONE, ripple);
        land.lerp(PAPER, (1.0 + depth / 9.0).clamp(0.0, 0.7))
            .lerp(sea, (depth + 0.5).clamp(0.0, 1.0))
            .lerp(INK, (1.3 - depth.abs()).clamp(0.0, 0.7))
    };
    let mut canvas = Canvas((0..SIDE * SIDE).map(pixel).collect());
    let roads = || {
        atlas
            .places
            .iter()
            .flat_map(|place| place.roads.iter().map(move |road| (place, road, atlas.place(road.to))))
    };
    for (from, _, to) in roads().filter(|(_, road, _)| road.river) {
        let (middle, across) =
            (from.at.midpoint(to.at), (to.at - from.at).perp().normalize_or_zero() * 0.022);
        canvas.stroke([middle - across, middle + across], (1.7, 1.0), WATER[0].lerp(WATER[1], 0.6));
    }
    let ahead = |from: &Place| from.stage > campaign.here().stage || from == campaign.here();
    for (from, _, to) in roads().filter(|(from, ..)| ahead(from)) {
        canvas.stroke([from.at, to.at], if from == campaign.here() { (2.0, 7.0) } else { (0.9, 5.5) }, INK);
    }
    for leg in campaign.route.windows(2) {
        canvas.stroke([atlas.place(leg[0]).at, atlas.place(leg[1]).at], (2.4, 1.0), TRAIL);
    }
    Image::new(
        Extent3d { width: SIDE, height: SIDE, depth_or_array_layers: 1 },
        TextureDimension::D2,
        canvas.0.into_iter().flat_map(|colour| Srgba::from_vec3(colour).to_u8_array()).collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}
