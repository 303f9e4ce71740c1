//! Copies each layer from the main world straight into the GPU's staging memory, with no copy between.

use bevy::{
    camera::{
        primitives::{Aabb, Frustum},
        visibility::RenderLayers,
    },
    ecs::entity::EntityHashMap,
    prelude::*,
    render::{
        Extract,
        render_resource::{BindGroup, TextureFormat, UniformBuffer},
        renderer::{RenderDevice, RenderQueue},
    },
};
use std::ops::Range;

use super::{
    Revision,
    pipeline::{Kind, LayerUniform},
    records::Records,
};
use crate::{Blend, Bobs, Quads, Shading, Sheet, SwayingBobs, YUp};

/// What the renderer needs to know of any kind of layer.
pub(super) trait Layer: Component {
    const KIND: Kind;
    const FORMAT: TextureFormat;
    const EXTRAS_FORMAT: TextureFormat = TextureFormat::R8Uint;
    const TEXELS_EACH: usize = 1;

    fn contents(&self) -> Contents<'_>;

    fn shading(&self) -> Option<&Shading> {
        None
    }

    fn slices(&self) -> &[(f32, Range<u32>)] {
        &[]
    }
}

pub(super) struct Contents<'a> {
    image: &'a Handle<Image>,
    verbatim: bool,
    count: usize,
    records: (&'a [u8], Option<Revision>),
    /// What seldom changes: the tiles of bobs, or the looks of quads.
    extras: Option<(&'a [u8], Revision)>,
    uniform: LayerUniform,
}

fn sheet_uniform(sheet: &Sheet) -> LayerUniform {
    LayerUniform { tile_pixels: sheet.tile.as_vec2(), tile_size: sheet.drawn, ..default() }
}

impl Layer for Bobs {
    const KIND: Kind = Kind::Bobs;
    const FORMAT: TextureFormat = TextureFormat::R32Uint;

    fn contents(&self) -> Contents<'_> {
        Contents {
            image: &self.sheet.image,
            verbatim: self.sheet.verbatim,
            count: self.positions.len(),
            records: (bytemuck::cast_slice(&self.positions), None),
            extras: Some((&self.tiles, self.tiles_revision)),
            uniform: sheet_uniform(&self.sheet),
        }
    }
}

impl Layer for SwayingBobs {
    const KIND: Kind = Kind::SwayingBobs;
    const FORMAT: TextureFormat = TextureFormat::Rgba32Uint;

    fn contents(&self) -> Contents<'_> {
        Contents {
            image: &self.sheet.image,
            verbatim: self.sheet.verbatim,
            count: self.bobs.len(),
            records: (bytemuck::cast_slice(&self.bobs), Some(self.revision)),
            extras: None,
            uniform: LayerUniform { time: self.time, ..sheet_uniform(&self.sheet) },
        }
    }
}

impl Layer for Quads {
    const KIND: Kind = Kind::Quads;
    const FORMAT: TextureFormat = TextureFormat::Rgba32Uint;
    const EXTRAS_FORMAT: TextureFormat = TextureFormat::Rgba32Uint;
    const TEXELS_EACH: usize = 2;

    fn shading(&self) -> Option<&Shading> {
        self.shading.as_ref()
    }

    fn slices(&self) -> &[(f32, Range<u32>)] {
        &self.slices
    }

    fn contents(&self) -> Contents<'_> {
        let (poses, looks) = self.back_to_front();
        let tint =
            if self.verbatim { self.tint.to_srgba().to_vec4() } else { self.tint.to_linear().to_vec4() };
        Contents {
            image: &self.image,
            verbatim: self.verbatim,
            count: poses.len(),
            records: (bytemuck::cast_slice(poses), None),
            extras: Some((bytemuck::cast_slice(looks), self.looks_revision)),
            uniform: LayerUniform { tint, ..default() },
        }
    }
}

/// A layer as the GPU holds it.
pub(super) struct GpuLayer {
    pub(super) kind: Kind,
    /// The z and the pictures of each draw call.
    pub(super) slices: Vec<(f32, Range<u32>)>,
    /// The cameras that draw it, by their entities in the main world.
    pub(super) seen_by: Vec<Entity>,
    pub(super) blend: Blend,
    pub(super) image: AssetId<Image>,
    pub(super) verbatim: bool,
    pub(super) shading: Option<Shading>,
    pub(super) records: Records,
    pub(super) extras: Records,
    pub(super) uniform: UniformBuffer<LayerUniform>,
    pub(super) bind_group: Option<BindGroup>,
}

/// Every layer, by its entity in the main world.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Layers(EntityHashMap<GpuLayer>);

type Options = (Option<&'static RenderLayers>, Option<&'static Aabb>, Option<&'static Blend>, Has<YUp>);

pub(super) fn upload<L: Layer>(
    sources: Extract<Query<(Entity, Ref<L>, &GlobalTransform, &InheritedVisibility, Options)>>,
    cameras: Extract<Query<(Entity, &Camera, &Frustum, Option<&RenderLayers>)>>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    mut layers: ResMut<Layers>,
) {
    layers.retain(|entity, layer| layer.kind != L::KIND || sources.contains(*entity));
    for (entity, source, transform, visibility, (render_layers, bounds, blend, y_up)) in &sources {
        let contents = source.contents();
        if layers.get(&entity).is_some_and(|layer| layer.kind != L::KIND) {
            layers.remove(&entity);
        }
        let layer = layers.entry(entity).or_insert_with(|| GpuLayer {
            kind: L::KIND,
            slices: Vec::new(),
            seen_by: Vec::new(),
            blend: default(),
            image: default(),
            verbatim: false,
            shading: None,
            records: Records::new(L::FORMAT),
            extras: Records::new(L::EXTRAS_FORMAT),
            uniform: default(),
            bind_group: None,
        });
        let was_visible = !layer.seen_by.is_empty();
        let seeing = cameras.iter().filter(|(_, camera, frustum, seen)| {
            camera.is_active
                && seen.unwrap_or_default().intersects(render_layers.unwrap_or_default())
                && bounds
                    .is_none_or(|bounds| frustum.intersects_obb(bounds, &transform.affine(), false, false))
        });
        layer.seen_by.clear();
        layer
            .seen_by
            .extend(seeing.map(|(camera, ..)| camera).filter(|_| visibility.get() && contents.count > 0));
        if layer.seen_by.is_empty() {
            continue;
        }
        if source.is_changed() || !was_visible {
            layer.records.write(contents.records.0, contents.records.1, &device, &queue);
            if let Some((extras, revision)) = contents.extras {
                layer.extras.write(extras, Some(revision), &device, &queue);
            }
        }
        let most = Records::capacity(&device) / L::TEXELS_EACH;
        if contents.count > most {
            warn_once!("this GPU holds {most} pictures in one blitter layer; the rest are not drawn");
        }
        (layer.image, layer.verbatim) = (contents.image.id(), contents.verbatim);
        layer.blend = blend.copied().unwrap_or_default();
        layer.slices.clear();
        layer.slices.extend_from_slice(source.slices());
        if layer.slices.is_empty() {
            layer.slices.push((transform.translation().z, 0..u32::MAX));
        }
        layer.shading = source.shading().cloned();
        let numbers = source.shading().map_or_else(default, |shading| shading.numbers);
        layer.uniform.set(LayerUniform { numbers, ..contents.uniform }.placed(
            transform,
            y_up,
            contents.count.min(most) as u32,
        ));
    }
}
