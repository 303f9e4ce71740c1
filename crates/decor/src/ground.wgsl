// Three washes of colour with brushed edges, under drifting cloud shadows.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Paint {
    colours: array<vec4<f32>, 3>,
    windows: array<vec4<f32>, 3>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> paint: Paint;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var noise: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var noise_sampler: sampler;

fn noise_in(window: vec4<f32>, uv: vec2<f32>) -> f32 {
    return textureSample(noise, noise_sampler, window.xy + uv * window.zw).r;
}

// A soft wash with a firmer edge in its middle, as where watercolour has dried.
fn wash(edge: f32, wetness: f32) -> f32 {
    return 0.62 * smoothstep(edge - 0.11, edge + 0.11, wetness) + 0.38 * smoothstep(edge - 0.005, edge + 0.005, wetness);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let brush = noise_in(paint.windows[1], in.uv) - 0.5;
    let wetness = noise_in(paint.windows[0], in.uv) + brush * 0.2;
    var colour = mix(paint.colours[0].rgb, paint.colours[1].rgb, wash(0.43, wetness));
    colour = mix(colour, paint.colours[2].rgb, wash(0.6, wetness));

    let cloud = smoothstep(0.55, 0.66, noise_in(paint.windows[2], in.uv));
    colour *= mix(vec3(1.0), vec3(0.8, 0.84, 0.92), cloud);
    let from_middle = in.uv - 0.5;
    return vec4(colour * (1.03 + brush * 0.08 - dot(from_middle, from_middle) * 0.36), 1.0);
}
