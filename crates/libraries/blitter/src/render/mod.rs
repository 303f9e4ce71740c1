//! The render world's half: upload each layer, queue it among the other 2D items, and draw it.
//!
//! A layer's data lives in a texture, and the vertex shader fetches the record for `vertex_index / 4`.
//! That gives indexed quads, which are much faster than four-vertex instances on most rasterisers, with
//! no vertex buffer at all and nothing that WebGL2 lacks.

mod draw;
mod pipeline;
mod records;
mod upload;

use bevy::{
    asset::embedded_asset,
    core_pipeline::core_2d::Transparent2d,
    prelude::*,
    render::{
        Render, RenderApp, RenderStartup, RenderSystems, render_phase::AddRenderCommand,
        render_resource::SpecializedRenderPipelines,
    },
    sprite_render::init_mesh_2d_pipeline,
};
pub(crate) use records::Revision;

use crate::{Bobs, Quads, SwayingBobs};

pub(crate) fn plugin(app: &mut App) {
    if app.get_sub_app(RenderApp).is_none() {
        return;
    }
    bevy::shader::load_shader_library!(app, "layer.wgsl");
    embedded_asset!(app, "blitter.wgsl");
    app.sub_app_mut(RenderApp)
        .init_resource::<SpecializedRenderPipelines<pipeline::BlitterPipeline>>()
        .init_resource::<upload::Layers>()
        .add_render_command::<Transparent2d, draw::DrawLayer>()
        .add_systems(RenderStartup, pipeline::create.after(init_mesh_2d_pipeline))
        .add_systems(
            ExtractSchedule,
            (upload::upload::<Bobs>, upload::upload::<SwayingBobs>, upload::upload::<Quads>),
        )
        .add_systems(Render, draw::queue.in_set(RenderSystems::Queue))
        .add_systems(Render, draw::bind.in_set(RenderSystems::PrepareBindGroups));
}
