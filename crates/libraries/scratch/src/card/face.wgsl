// Embossed gold foil over a picture on blue card.

#import bevy_ui::ui_vertex_output::UiVertexOutput

@group(1) @binding(0) var<uniform> state: vec4<f32>;
@group(1) @binding(1) var cover: texture_2d<f32>;
@group(1) @binding(2) var cover_sampler: sampler;
@group(1) @binding(3) var picture: texture_2d<f32>;
@group(1) @binding(4) var picture_sampler: sampler;

const PICTURE: f32 = 0.84;

fn hash(cell: vec2<f32>) -> f32 {
    let mixed = fract(cell * vec2(0.1031, 0.1973));
    let spun = mixed + dot(mixed, mixed.yx + 33.33);
    return fract((spun.x + spun.y) * spun.x);
}

// A raised line where `distance` is near zero.
fn ridge(distance: f32, width: f32) -> f32 {
    return 1.0 - smoothstep(width * 0.45, width, abs(distance));
}

// The height of the embossing: a sun in a medallion, on a field of linked rings, in a frame.
fn relief(uv: vec2<f32>) -> f32 {
    let point = uv - 0.5;
    let radius = length(point);
    let edge = max(abs(point.x), abs(point.y));
    let cell = abs(fract(uv * 9.0) - 0.5);
    let rings = max(ridge(length(cell) - 0.5, 0.055), ridge(length(cell - 0.5) - 0.5, 0.055));
    let field = rings * 0.6 * step(0.262, radius) * step(edge, 0.452);
    let ray = abs(fract(atan2(point.y, point.x) * 2.5465) - 0.5);
    let sun = max(1.0 - smoothstep(0.07, 0.082, radius), (1.0 - smoothstep(0.0, 0.012, radius - 0.205 + ray * 0.2)) * smoothstep(0.1, 0.11, radius));
    let frame = max(ridge(edge - 0.456, 0.007), max(ridge(radius - 0.258, 0.008), ridge(radius - 0.232, 0.004)));
    return max(max(field, sun), frame);
}

// How much foil is left here. After the answer it comes off in scales, from the top down.
fn foil_at(uv: vec2<f32>) -> f32 {
    let scale = floor(vec2(uv.x + uv.y, uv.x - uv.y) * 22.0);
    let holding = step(state.x * 1.001, uv.y * 0.65 + hash(scale + 40.0) * 0.35);
    return textureSample(cover, cover_sampler, uv).r * holding;
}

@fragment
fn fragment(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let grain = hash(floor(in.uv * 420.0));
    let left = smoothstep(0.38, 0.62, foil_at(in.uv) + (grain - 0.5) * 0.3);
    let towards_light = foil_at(in.uv - 0.005);

    let inner = (in.uv - 0.5) / PICTURE + 0.5;
    let emoji = textureSample(picture, picture_sampler, inner);
    let inside = step(max(abs(inner.x - 0.5), abs(inner.y - 0.5)), 0.5);
    let card = mix(vec3(0.36, 0.6, 0.72), vec3(0.13, 0.3, 0.47), smoothstep(0.1, 0.75, length(in.uv - 0.5)));
    let under = mix(card, emoji.rgb, emoji.a * inside) * (1.0 - 0.4 * towards_light);

    let height = relief(in.uv);
    let slope = height - relief(in.uv - 0.003);
    let sheen = 0.5 + 0.5 * sin((in.uv.x + in.uv.y * 0.7) * 6.5 - state.y * 2.2 + height * 1.3);
    let light = sheen * sheen * 0.55 + height * 0.14 + slope * 0.42 + grain * 0.07 + (1.0 - towards_light) * 0.6;
    let foil = mix(vec3(0.47, 0.26, 0.035), vec3(1.0, 0.82, 0.36), clamp(light + 0.1, -0.35, 1.1));

    let radius = in.size.x * 0.03;
    let corner = length(max(abs(in.uv - 0.5) * in.size - in.size * 0.5 + radius, vec2(0.0))) - radius;
    return vec4(mix(under, foil, left), clamp(0.5 - corner, 0.0, 1.0));
}
