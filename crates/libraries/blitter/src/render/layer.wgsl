// What a layer gives its shaders.

#define_import_path keshik_blitter::layer

struct Layer {
    world_from_local: mat4x4<f32>,
    tint: vec4<f32>,
    numbers: array<vec4<f32>, 4>,
    image_pixels: vec2<f32>,
    tile_pixels: vec2<f32>,
    tile_size: vec2<f32>,
    time: f32,
    count: u32,
    batch: u32,
    // −1 when y points up.
    down: f32,
}

@group(1) @binding(0) var<uniform> layer: Layer;
@group(1) @binding(1) var records: texture_2d<u32>;
@group(1) @binding(2) var table: texture_2d<u32>;
#ifdef PAGED
@group(1) @binding(3) var image: texture_2d_array<f32>;
#else
@group(1) @binding(3) var image: texture_2d<f32>;
#endif
@group(1) @binding(4) var image_sampler: sampler;
@group(1) @binding(5) var looks: texture_2d<u32>;

struct Corner {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
#ifdef QUADS
    // These are the same at all four corners. Flat ones are cheaper, but make Apple's browsers rewrite the indices for each draw.
#ifdef FLAT
    @location(1) @interpolate(flat) tint: vec4<f32>,
    @location(2) @interpolate(flat) flash: f32,
#else
    @location(1) tint: vec4<f32>,
    @location(2) flash: f32,
#endif
#endif
#ifdef PAGED
    @location(4) page: f32,
#endif
#ifdef SHADED
    @location(3) place: vec2<f32>,
#endif
}
