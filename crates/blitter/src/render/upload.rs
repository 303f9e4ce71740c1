//! Copies each layer from the main world straight into the GPU's staging memory, with no copy between.

use bevy::{
    camera::visibility::RenderLayers,
    ecs::entity::EntityHashMap,
    prelude::*,
    render::{
        Extract,
        render_resource::{BindGroup, TextureFormat, UniformBuffer},
        renderer::{RenderDevice, RenderQueue},
        sync_world::RenderEntity,
    },
};

use super::{
    Revision,
    pipeline::{Kind, LayerUniform},
    records::Records,
};
use crate::{Bobs, Quads, Shading, Sheet, SwayingBobs};

/// What the renderer needs to know of any kind of layer.
pub(super) trait Layer: Component {
    const KIND: Kind;
    const FORMAT: TextureFormat;
    const TEXELS_EACH: usize = 1;

    fn contents(&self) -> Contents<'_>;

    fn shading(&self) -> Option<&Shading> {
        None
    }
}

pub(super) struct Contents<'a> {
    image: &'a Handle<Image>,
    verbatim: bool,
    count: usize,
    records: (&'a [u8], Option<Revision>),
    tiles: Option<(&'a [u8], Revision)>,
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
            tiles: Some((&self.tiles, self.tiles_revision)),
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
            tiles: None,
            uniform: LayerUniform { time: self.time, ..sheet_uniform(&self.sheet) },
        }
    }
}

impl Layer for Quads {
    const KIND: Kind = Kind::Quads;
    const FORMAT: TextureFormat = TextureFormat::Rgba32Uint;
    const TEXELS_EACH: usize = 2;

    fn shading(&self) -> Option<&Shading> {
        self.shading.as_ref()
    }

    fn contents(&self) -> Contents<'_> {
        Contents {
            image: &self.image,
            verbatim: false,
            count: self.quads.len(),
            records: (bytemuck::cast_slice(&self.quads), None),
            tiles: None,
            uniform: LayerUniform { tint: self.tint.to_linear().to_vec4(), ..default() },
        }
    }
}

/// A layer as the GPU holds it.
pub(super) struct GpuLayer {
    pub(super) kind: Kind,
    pub(super) main_entity: Entity,
    pub(super) visible: bool,
    pub(super) render_layers: RenderLayers,
    pub(super) image: AssetId<Image>,
    pub(super) verbatim: bool,
    pub(super) shading: Option<Shading>,
    pub(super) records: Records,
    pub(super) tiles: Records,
    pub(super) uniform: UniformBuffer<LayerUniform>,
    pub(super) bind_group: Option<BindGroup>,
}

/// Every layer, by its entity in the render world.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Layers(EntityHashMap<GpuLayer>);

pub(super) fn upload<L: Layer>(
    sources: Extract<
        Query<(Entity, RenderEntity, Ref<L>, &GlobalTransform, &InheritedVisibility, Option<&RenderLayers>)>,
    >,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    mut layers: ResMut<Layers>,
) {
    layers.retain(|_, layer| layer.kind != L::KIND || sources.contains(layer.main_entity));
    for (main_entity, entity, source, transform, visibility, render_layers) in &sources {
        let contents = source.contents();
        if layers.get(&entity).is_some_and(|layer| layer.kind != L::KIND) {
            layers.remove(&entity);
        }
        let layer = layers.entry(entity).or_insert_with(|| GpuLayer {
            kind: L::KIND,
            main_entity,
            visible: false,
            render_layers: default(),
            image: default(),
            verbatim: false,
            shading: None,
            records: Records::new(L::FORMAT),
            tiles: Records::new(TextureFormat::R8Uint),
            uniform: default(),
            bind_group: None,
        });
        let was_visible = std::mem::replace(&mut layer.visible, visibility.get() && contents.count > 0);
        if !layer.visible {
            continue;
        }
        if source.is_changed() || !was_visible {
            layer.records.write(contents.records.0, contents.records.1, &device, &queue);
            if let Some((tiles, revision)) = contents.tiles {
                layer.tiles.write(tiles, Some(revision), &device, &queue);
            }
        }
        let most = Records::capacity(&device) / L::TEXELS_EACH;
        if contents.count > most {
            warn_once!("this GPU holds {most} pictures in one blitter layer; the rest are not drawn");
        }
        (layer.image, layer.verbatim) = (contents.image.id(), contents.verbatim);
        layer.render_layers = render_layers.cloned().unwrap_or_default();
        layer.shading = source.shading().cloned();
        let numbers = source.shading().map_or_else(default, |shading| shading.numbers);
        layer.uniform.set(
            LayerUniform { numbers, ..contents.uniform }.placed(transform, contents.count.min(most) as u32),
        );
    }
}
