//! The render pipeline, and the one index buffer that all layers share.

use bevy::{
    asset::load_embedded_asset,
    core_pipeline::core_2d::CORE_2D_DEPTH_FORMAT,
    prelude::*,
    render::{
        render_resource::{binding_types::*, *},
        renderer::RenderDevice,
    },
    sprite_render::Mesh2dPipeline,
};

/// The most quads that 16-bit indices reach. A larger layer draws several instances of the index buffer.
const BATCH: u32 = (u16::MAX / 4) as u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Bobs,
    SwayingBobs,
    Quads,
}

#[derive(ShaderType, Clone, Copy, Default)]
pub(super) struct LayerUniform {
    pub(super) world_from_local: Mat4,
    pub(super) tint: Vec4,
    pub(super) numbers: [Vec4; 4],
    pub(super) image_pixels: Vec2,
    pub(super) tile_pixels: Vec2,
    pub(super) tile_size: Vec2,
    pub(super) time: f32,
    pub(super) count: u32,
    /// Quads in each instance.
    pub(super) batch: u32,
}

impl LayerUniform {
    pub(super) fn placed(self, transform: &GlobalTransform, count: u32) -> Self {
        let world_from_local = transform.to_matrix() * Mat4::from_scale(Vec3::new(1.0, -1.0, 1.0));
        // Equal batches waste fewer vertices than full ones and a remainder.
        Self { world_from_local, count, batch: count.div_ceil(count.div_ceil(BATCH)), ..self }
    }
}

#[derive(Resource)]
pub(super) struct BlitterPipeline {
    pub(super) layer_layout: BindGroupLayoutDescriptor,
    pub(super) indices: Buffer,
    view_layout: BindGroupLayoutDescriptor,
    shader: Handle<Shader>,
}

pub(super) fn create(
    mut commands: Commands,
    device: Res<RenderDevice>,
    meshes: Res<Mesh2dPipeline>,
    assets: Res<AssetServer>,
) {
    let indices: Vec<u16> =
        (0..BATCH as u16).flat_map(|quad| [0, 1, 2, 2, 1, 3].map(|corner| quad * 4 + corner)).collect();
    let entries = BindGroupLayoutEntries::sequential(
        ShaderStages::VERTEX,
        (
            uniform_buffer::<LayerUniform>(false).visibility(ShaderStages::VERTEX_FRAGMENT),
            texture_2d(TextureSampleType::Uint),
            texture_2d(TextureSampleType::Uint).visibility(ShaderStages::VERTEX_FRAGMENT),
            texture_2d(TextureSampleType::Float { filterable: true }).visibility(ShaderStages::FRAGMENT),
            sampler(SamplerBindingType::Filtering).visibility(ShaderStages::FRAGMENT),
        ),
    );
    commands.insert_resource(BlitterPipeline {
        layer_layout: BindGroupLayoutDescriptor::new("blitter_layer", &entries),
        indices: device.create_buffer_with_data(&BufferInitDescriptor {
            label: Some("blitter_indices"),
            contents: bytemuck::cast_slice(&indices),
            usage: BufferUsages::INDEX,
        }),
        view_layout: meshes.view_layout.clone(),
        shader: load_embedded_asset!(assets.as_ref(), "blitter.wgsl"),
    });
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub(super) fragment: Option<Handle<Shader>>,
    pub(super) kind: Kind,
    pub(super) format: TextureFormat,
    pub(super) samples: u32,
    pub(super) compositing: Option<CompositingSpace>,
}

impl SpecializedRenderPipeline for BlitterPipeline {
    type Key = Key;

    fn specialize(&self, key: Key) -> RenderPipelineDescriptor {
        let kind = match key.kind {
            Kind::Bobs => "BOBS",
            Kind::SwayingBobs => "SWAYING_BOBS",
            Kind::Quads => "QUADS",
        };
        let output = match key.compositing {
            Some(CompositingSpace::Srgb) => "SRGB_OUTPUT",
            Some(CompositingSpace::Oklab) => "OKLAB_OUTPUT",
            _ => "LINEAR_OUTPUT",
        };
        let shaded = key.fragment.as_ref().map(|_| "SHADED");
        let shader_defs: Vec<_> = [kind, output].into_iter().chain(shaded).map(Into::into).collect();
        RenderPipelineDescriptor {
            label: Some("blitter".into()),
            layout: vec![self.view_layout.clone(), self.layer_layout.clone()],
            vertex: VertexState {
                shader: self.shader.clone(),
                shader_defs: shader_defs.clone(),
                ..default()
            },
            fragment: Some(FragmentState {
                shader: key.fragment.unwrap_or_else(|| self.shader.clone()),
                shader_defs,
                targets: vec![Some(ColorTargetState {
                    format: key.format,
                    blend: Some(BlendState::ALPHA_BLENDING),
                    write_mask: ColorWrites::ALL,
                })],
                ..default()
            }),
            depth_stencil: Some(DepthStencilState {
                format: CORE_2D_DEPTH_FORMAT,
                depth_write_enabled: Some(false),
                depth_compare: Some(CompareFunction::GreaterEqual),
                stencil: default(),
                bias: default(),
            }),
            multisample: MultisampleState { count: key.samples, ..default() },
            ..default()
        }
    }
}
