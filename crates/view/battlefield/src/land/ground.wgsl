// Washes of colour with brushed edges over lit hills, with water, roads and cliffs, under drifting cloud shadows.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Paint {
    // What the land's colour is multiplied by where it is dry and where it is lush, and the light.
    colours: array<vec4<f32>, 3>,
    // Patches, brush marks, clouds, ripples and the survey.
    windows: array<vec4<f32>, 5>,
    // The units that the survey's distances span, the units of a pixel, a cliff's height in the survey, and seconds.
    measures: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> paint: Paint;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var noise: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var repeating: sampler;
// The distances within water, road, cliff and tall grass.
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var features: texture_2d<f32>;
// Those within marsh, sand and ice, and the light on the slope.
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var surfaces: texture_2d<f32>;
// The land's colour, and the height.
@group(#{MATERIAL_BIND_GROUP}) @binding(5) var lands: texture_2d<f32>;

fn noise_in(window: vec4<f32>, uv: vec2<f32>) -> f32 {
    return textureSampleLevel(noise, repeating, window.xy + uv * window.zw, 0.0).r;
}

fn distances(map: texture_2d<f32>, at: vec2<f32>) -> vec4<f32> {
    return (textureSampleLevel(map, repeating, at, 0.0) - 0.5) * paint.measures.x;
}

// A soft wash with a firmer edge in its middle, as where watercolour has dried.
fn wash(edge: f32, wetness: f32) -> f32 {
    return 0.62 * smoothstep(edge - 0.11, edge + 0.11, wetness) + 0.38 * smoothstep(edge - 0.005, edge + 0.005, wetness);
}

// 1 inside a feature and 0 outside, with an edge one pixel wide.
fn inside(within: f32) -> f32 {
    return clamp(within / paint.measures.y * 0.6 + 0.5, 0.0, 1.0);
}

fn water(ground: vec3<f32>, depth: f32, brush: f32, uv: vec2<f32>) -> vec3<f32> {
    let ripple = noise_in(paint.windows[3], uv) - 0.5;
    var colour = mix(ground * vec3(0.62, 0.86, 1.0), vec3(0.24, 0.46, 0.47), 0.5) * (1.0 + brush * 0.35);
    colour = mix(colour, vec3(0.075, 0.235, 0.3), 0.5 * smoothstep(36.0, 56.0, depth + brush * 60.0 + ripple * 50.0) + 0.5 * smoothstep(30.0, 150.0, depth));
    colour += vec3(0.1, 0.13, 0.13) * (smoothstep(0.1, 0.13, ripple) - 0.6 * smoothstep(0.15, 0.2, ripple)) + ripple * 0.06;
    let foam = inside(7.0 + ripple * 26.0 + 2.5 * sin(paint.measures.w * 2.0 + brush * 30.0) - depth);
    return mix(colour, vec3(0.82, 0.88, 0.84), foam * 0.75);
}

// The top of a crag, and the face that shows under its southern edge.
fn crag(ground: vec3<f32>, within: f32, at: vec2<f32>, brush: f32, uv: vec2<f32>) -> vec3<f32> {
    let below = distances(features, at + vec2(0.0, paint.measures.z)).b + brush * 30.0;
    let stone = mix(ground, vec3(0.4, 0.34, 0.3), 0.72);
    let streak = noise_in(paint.windows[1] * vec4(3.0, 0.25, 3.0, 0.25), uv);
    let foot = clamp(within / max(within - below, 1.0), 0.0, 1.0);
    let face = stone * (0.26 + 0.2 * foot + 0.16 * step(0.5, streak) + 0.07 * step(0.6, streak));
    var top = mix(stone * (1.22 + brush * 0.3), ground * 1.02, 0.75 * inside(min(within, below) - 60.0 + brush * 130.0));
    top *= 1.0 + 0.22 * inside(9.0 - below);
    return mix(face, top * mix(0.5, 1.0, inside(within - 5.0)), inside(below));
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let at = paint.windows[4].xy + in.uv * paint.windows[4].zw;
    let brush = noise_in(paint.windows[1], in.uv) - 0.5;
    let wetness = noise_in(paint.windows[0], in.uv) + brush * 0.2;
    let land = textureSampleLevel(lands, repeating, at, 0.0);
    let feature = distances(features, at) + brush * vec4(42.0, 34.0, 22.0, 60.0);
    let surface = distances(surfaces, at);
    let plain = pow(land.rgb, vec3(2.2));
    var colour = plain * mix(mix(paint.colours[0].rgb, vec3(1.0), wash(0.43, wetness)), paint.colours[1].rgb, wash(0.6, wetness));

    colour = mix(colour, vec3(0.66, 0.48, 0.15), 0.62 * smoothstep(-16.0, 22.0, feature.a));
    if surface.g > -30.0 {
        let dune = smoothstep(0.35, 0.5, abs(fract(land.a * 16.0 + wetness * 9.0) - 0.5));
        colour = mix(colour, vec3(0.86, 0.58, 0.27) * (1.0 - 0.13 * dune), inside(surface.g + brush * 50.0) * 0.85);
    }
    if surface.r > -30.0 {
        let pool = inside(min(surface.r - 14.0, (brush - 0.03) * 200.0));
        colour = mix(colour, mix(vec3(0.2, 0.26, 0.11), vec3(0.2, 0.36, 0.34), pool), inside(surface.r + brush * 50.0) * 0.8);
    }
    let rut = inside(5.0 - abs(feature.g - 28.0));
    colour = mix(colour, mix(plain, vec3(0.6, 0.42, 0.24), 0.62) * (1.08 - 0.14 * rut), inside(feature.g) * 0.9);

    // Slopes are lit from the north-west, in steps, as a painter would.
    let light = surface.a / paint.measures.x + brush * 0.05;
    let steps = smoothstep(0.085, 0.1, light) - smoothstep(0.085, 0.1, -light) + 0.8 * (smoothstep(0.21, 0.225, light) - smoothstep(0.21, 0.225, -light));
    colour *= (1.0 + (land.a - 0.5) * 0.4) * (vec3(1.0) + vec3(0.62, 0.56, 0.36) * (light * 1.05 + steps * 0.17));

    // A bank is wet sand under a dark lip.
    colour = mix(colour, mix(plain, vec3(0.5, 0.4, 0.24), 0.6) * (1.0 - 0.3 * inside(-feature.r - 22.0)), inside(feature.r + 28.0));
    if feature.r > -6.0 {
        colour = mix(colour, water(plain, feature.r, brush, in.uv), inside(feature.r));
    }
    if surface.b > -30.0 {
        let crack = inside(1.6 - abs(brush) * 260.0) * 0.2 + smoothstep(0.5, 0.62, wetness) * 0.12;
        let within = surface.b + brush * 14.0;
        colour = mix(colour, vec3(0.42, 0.64, 0.78) + crack + 0.25 * inside(9.0 - within), inside(within));
    }
    if feature.b > -110.0 {
        let shadow = inside(distances(features, at - vec2(0.55, 0.45) * paint.measures.z).b + brush * 40.0);
        colour *= mix(vec3(1.0), vec3(0.6, 0.62, 0.72), max(shadow, inside(feature.b + 8.0)));
        colour = mix(colour, crag(plain, feature.b, at, brush, in.uv), inside(feature.b));
    }

    let cloud = smoothstep(0.55, 0.66, noise_in(paint.windows[2], in.uv));
    colour *= mix(vec3(1.0), vec3(0.86, 0.89, 0.95), cloud) * paint.colours[2].rgb;
    let from_middle = in.uv - 0.5;
    return vec4(colour * (1.03 + brush * 0.08 - dot(from_middle, from_middle) * 0.36), 1.0);
}
