//! Puts each layer into the 2D transparent phase as one item for each of its slices. Most have one.

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    ecs::system::{SystemParamItem, lifetimeless::SRes},
    math::FloatOrd,
    prelude::*,
    render::{
        camera::ExtractedCamera,
        render_asset::RenderAssets,
        render_phase::*,
        render_resource::{BindGroupEntries, IndexFormat, PipelineCache, SpecializedRenderPipelines},
        renderer::{RenderDevice, RenderQueue},
        texture::GpuImage,
        view::ExtractedView,
    },
    sprite_render::SetMesh2dViewBindGroup,
};

use super::{
    pipeline::{BlitterPipeline, Key},
    upload::{GpuLayer, Layers},
};

fn is_paged(image: &GpuImage) -> bool {
    image.texture.depth_or_array_layers() > 1
}

pub(super) fn queue(
    layers: Res<Layers>,
    views: Query<(&ExtractedView, &ExtractedCamera, &Msaa)>,
    images: Res<RenderAssets<GpuImage>>,
    functions: Res<DrawFunctions<Transparent2d>>,
    pipeline: Res<BlitterPipeline>,
    cache: Res<PipelineCache>,
    mut pipelines: ResMut<SpecializedRenderPipelines<BlitterPipeline>>,
    mut phases: ResMut<ViewSortedRenderPhases<Transparent2d>>,
) {
    let draw_function = functions.read().id::<DrawLayer>();
    for (view, camera, msaa) in &views {
        let Some(phase) = phases.get_mut(&view.retained_view_entity) else { continue };
        let seen = |layer: &GpuLayer| layer.seen_by.contains(&view.retained_view_entity.main_entity.id());
        for (&entity, layer) in layers.iter().filter(|(_, layer)| seen(layer)) {
            let Some(image) = images.get(layer.image) else { continue };
            let (format, compositing) =
                (view.target_format, camera.compositing_space.filter(|_| !layer.verbatim));
            let fragment = layer.shading.as_ref().map(|shading| shading.fragment.clone());
            let key = Key {
                fragment,
                kind: layer.kind,
                blend: layer.blend,
                paged: is_paged(image),
                verbatim: layer.verbatim,
                format,
                samples: msaa.samples(),
                compositing,
            };
            let pipeline = pipelines.specialize(&cache, &pipeline, key);
            // An item is known by two entities. A layer has none in the render world, so that place holds the slice's number.
            for (slice, (z, _)) in (0..).filter_map(Entity::from_raw_u32).zip(&layer.slices) {
                phase.add_transient(Transparent2d {
                    entity: (slice, entity.into()),
                    draw_function,
                    pipeline,
                    sort_key: FloatOrd(*z),
                    batch_range: 0..1,
                    extra_index: PhaseItemExtraIndex::None,
                    extracted_index: usize::MAX,
                    indexed: true,
                });
            }
        }
    }
}

pub(super) fn bind(
    mut layers: ResMut<Layers>,
    images: Res<RenderAssets<GpuImage>>,
    pipeline: Res<BlitterPipeline>,
    cache: Res<PipelineCache>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    for layer in layers.values_mut().filter(|layer| !layer.seen_by.is_empty()) {
        layer.bind_group = images.get(layer.image).and_then(|image| {
            layer.uniform.get_mut().image_pixels = image.size_2d().as_vec2();
            layer.uniform.write_buffer(&device, &queue);
            let records = layer.records.view()?;
            // A shader leaves unread the bindings that its kind of layer has nothing for.
            let extras = layer.extras.view().unwrap_or(records);
            let table = match &layer.shading {
                Some(shading) => &images.get(&shading.table)?.texture_view,
                None => extras,
            };
            let entries =
                (layer.uniform.binding()?, records, table, &image.texture_view, &image.sampler, extras);
            let layout = cache.get_bind_group_layout(&pipeline.layer_layouts[usize::from(is_paged(image))]);
            Some(device.create_bind_group("blitter_layer", &layout, &BindGroupEntries::sequential(entries)))
        });
    }
}

pub(super) type DrawLayer = (SetItemPipeline, SetMesh2dViewBindGroup<0>, DrawQuads);

pub(super) struct DrawQuads;

impl RenderCommand<Transparent2d> for DrawQuads {
    type Param = (SRes<Layers>, SRes<BlitterPipeline>);
    type ViewQuery = ();
    type ItemQuery = ();

    fn render<'w>(
        item: &Transparent2d,
        _view: (),
        _entity: Option<()>,
        (layers, pipeline): SystemParamItem<'w, '_, Self::Param>,
        pass: &mut TrackedRenderPass<'w>,
    ) -> RenderCommandResult {
        let Some(layer) = layers.into_inner().get(&item.main_entity().id()) else {
            return RenderCommandResult::Skip;
        };
        let Some(bind_group) = &layer.bind_group else { return RenderCommandResult::Skip };
        let uniform = layer.uniform.get();
        pass.set_bind_group(1, bind_group, &[]);
        pass.set_index_buffer(pipeline.into_inner().indices.slice(..), IndexFormat::Uint16);
        let (slice, batch) = (&layer.slices[item.entity().index_u32() as usize].1, uniform.batch);
        // An instance is a batch of quads, and a slice may begin and end within one.
        let (mut from, to) = (
            slice.start,
            if slice.end >= uniform.count { uniform.count.next_multiple_of(batch) } else { slice.end },
        );
        while from < to {
            let (instance, within) = (from / batch, from % batch);
            let (quads, instances) =
                ((to - from).min(batch - within), if within == 0 { ((to - from) / batch).max(1) } else { 1 });
            pass.draw_indexed(within * 6..(within + quads) * 6, 0, instance..instance + instances);
            from += quads * instances;
        }
        RenderCommandResult::Success
    }
}
