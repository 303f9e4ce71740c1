//! Draws the card. Foil and picture come from one shader, so the picture can never be seen first.

use bevy::{
    asset::{RenderAssetUsages, embedded_asset},
    prelude::*,
    render::{
        MainWorld, Render, RenderApp, RenderSystems, render_asset::RenderAssets, render_resource::*,
        renderer::RenderQueue, texture::GpuImage,
    },
    shader::ShaderRef,
    ui::UiSystems,
};

use super::ShownCard;
use crate::Cover;

/// The share of the card's side that the picture takes. `face.wgsl` has the same number.
const PICTURE: f32 = 0.84;
/// Seconds for the rest of the foil to fall.
pub(super) const FALL: f32 = 0.7;

#[derive(Asset, TypePath, AsBindGroup, Clone, Debug)]
struct Foil {
    /// How far the foil has fallen, from 0 to 1, and where its sheen lies.
    #[uniform(0)]
    state: Vec4,
    #[texture(1)]
    #[sampler(2)]
    cover: Handle<Image>,
    #[texture(3)]
    #[sampler(4)]
    picture: Handle<Image>,
}

impl UiMaterial for Foil {
    fn fragment_shader() -> ShaderRef {
        "embedded://keshik_scratch/card/face.wgsl".into()
    }
}

/// The node that shows the card.
#[derive(Component, Debug, Default)]
pub(super) struct Face {
    /// Where the coin is, in the cover's units.
    pub(super) coin: Vec2,
    /// Seconds since the answer.
    pub(super) falling: f32,
    /// The side of the picture that has been drawn, in pixels.
    drawn: u32,
}

/// Rectangles of covers, on their way to the GPU.
#[derive(Resource, Default, Deref, DerefMut)]
struct Patches(Vec<(Handle<Image>, URect, Vec<u8>)>);

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "face.wgsl");
    app.add_plugins(UiMaterialPlugin::<Foil>::default())
        .init_resource::<Patches>()
        .add_systems(First, |mut patches: ResMut<Patches>| patches.clear())
        .add_systems(PostUpdate, paint.after(UiSystems::Layout).before(bevy::asset::AssetEventSystems));
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        let take = |mut main: ResMut<MainWorld>, mut patches: ResMut<Patches>| {
            patches.append(&mut main.resource_mut::<Patches>())
        };
        render
            .init_resource::<Patches>()
            .add_systems(ExtractSchedule, take)
            .add_systems(Render, upload.in_set(RenderSystems::PrepareResources));
    }
}

fn paint(
    mut card: Single<&mut ShownCard>,
    face: Single<(Entity, &mut Face, &ComputedNode, Option<&MaterialNode<Foil>>)>,
    time: Res<Time<Real>>,
    mut foils: ResMut<Assets<Foil>>,
    mut images: ResMut<Assets<Image>>,
    mut patches: ResMut<Patches>,
    mut commands: Commands,
) {
    let (entity, mut face, node, material) = face.into_inner();
    face.falling += time.delta_secs() * f32::from(card.answer.is_some());
    let state =
        Vec4::new((face.falling / FALL).min(1.0), face.coin.element_sum() / Cover::SIDE as f32, 0.0, 0.0);
    let side = (node.size().x * PICTURE) as u32;
    let redrawn = (std::mem::replace(&mut face.drawn, side) != side || material.is_none())
        .then(|| images.add(card.card().picture.image(side)));

    let Some(material) = material else {
        let size = Extent3d { width: Cover::SIDE, height: Cover::SIDE, depth_or_array_layers: 1 };
        let whole = Image::new_fill(
            size,
            TextureDimension::D2,
            &[255],
            TextureFormat::R8Unorm,
            RenderAssetUsages::default(),
        );
        let foil = Foil { state, cover: images.add(whole), picture: redrawn.unwrap_or_default() };
        commands.entity(entity).try_insert(MaterialNode(foils.add(foil)));
        return;
    };
    let Some(foil) = foils.get(material).cloned() else { return };
    let card = card.bypass_change_detection();
    patches.extend(card.touched.drain(..).map(|area| (foil.cover.clone(), area, card.cover.patch(area))));
    if (foil.state != state || redrawn.is_some())
        && let Some(mut changed) = foils.get_mut(material)
    {
        *changed = Foil { state, picture: redrawn.unwrap_or(foil.picture), ..foil };
    }
}

/// Writes only the rectangles that strokes have touched. One whose image has not yet arrived waits.
fn upload(mut patches: ResMut<Patches>, images: Res<RenderAssets<GpuImage>>, queue: Res<RenderQueue>) {
    patches.retain(|(image, area, foil)| {
        let Some(image) = images.get(image) else { return true };
        queue.write_texture(
            TexelCopyTextureInfo {
                origin: Origin3d { x: area.min.x, y: area.min.y, z: 0 },
                ..image.texture.as_image_copy()
            },
            foil,
            TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(area.width()), rows_per_image: None },
            Extent3d { width: area.width(), height: area.height(), depth_or_array_layers: 1 },
        );
        false
    });
}
