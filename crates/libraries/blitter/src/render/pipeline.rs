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

use crate::Blend;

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
    /// −1 when y points up.
    pub(super) down: f32,
}

impl LayerUniform {
    pub(super) fn placed(self, transform: &GlobalTransform, y_up: bool, count: u32) -> Self {
        let down = if y_up { -1.0 } else { 1.0 };
        let world_from_local = transform.to_matrix() * Mat4::from_scale(Vec3::new(1.0, -down, 1.0));
        // Equal batches waste fewer vertices than full ones and a remainder.
        Self { world_from_local, down, count, batch: count.div_ceil(count.div_ceil(BATCH)), ..self }
    }
}

#[derive(Resource)]
pub(super) struct BlitterPipeline {
    /// For a plain image, and for one of several pages.
    pub(super) layer_layouts: [BindGroupLayoutDescriptor; 2],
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
    let pixels = TextureSampleType::Float { filterable: true };
    let layer_layouts = [texture_2d(pixels), texture_2d_array(pixels)].map(|image| {
        let entries = (
            uniform_buffer::<LayerUniform>(false).visibility(ShaderStages::VERTEX_FRAGMENT),
            texture_2d(TextureSampleType::Uint),
            texture_2d(TextureSampleType::Uint).visibility(ShaderStages::VERTEX_FRAGMENT),
            image.visibility(ShaderStages::FRAGMENT),
            sampler(SamplerBindingType::Filtering).visibility(ShaderStages::FRAGMENT),
            texture_2d(TextureSampleType::Uint),
        );
        BindGroupLayoutDescriptor::new(
            "blitter_layer",
            &BindGroupLayoutEntries::sequential(ShaderStages::VERTEX, entries),
        )
    });
    commands.insert_resource(BlitterPipeline {
        layer_layouts,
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
    pub(super) blend: Blend,
    pub(super) paged: bool,
    pub(super) verbatim: bool,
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
        let options = [
            shaded,
            key.paged.then_some("PAGED"),
            (key.blend == Blend::Multiply).then_some("MULTIPLY"),
            key.verbatim.then_some("VERBATIM"),
            cfg!(not(target_family = "wasm")).then_some("FLAT"),
        ];
        let shader_defs: Vec<_> =
            [kind, output].into_iter().chain(options.into_iter().flatten()).map(Into::into).collect();
        let onto = |src_factor, dst_factor| BlendState {
            color: BlendComponent { src_factor, dst_factor, operation: BlendOperation::Add },
            alpha: BlendComponent {
                src_factor: BlendFactor::Zero,
                dst_factor: BlendFactor::One,
                operation: BlendOperation::Add,
            },
        };
        let blend = match key.blend {
            Blend::Alpha => BlendState::ALPHA_BLENDING,
            Blend::Add => onto(BlendFactor::SrcAlpha, BlendFactor::One),
            Blend::Multiply => onto(BlendFactor::Dst, BlendFactor::Zero),
        };
        RenderPipelineDescriptor {
            label: Some("blitter".into()),
            layout: vec![self.view_layout.clone(), self.layer_layouts[usize::from(key.paged)].clone()],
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
                    blend: Some(blend),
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
