// Four vertices in a row are one quad, whose record is fetched from a texture.

#import bevy_sprite::mesh2d_view_bindings::view
#import bevy_render::color_operations::{linear_to_srgb, linear_rgb_to_oklab}
#import keshik_blitter::layer::{Corner, image, image_sampler, layer, looks, records, table}

const TAU: f32 = 6.2831853;

// A row holds 2048 texels.
fn texel(index: u32) -> vec2<u32> {
    return vec2(index & 2047u, index >> 11u);
}

fn signed_pair(word: u32) -> vec2<f32> {
    return vec2<f32>(vec2(bitcast<i32>(word << 16u), bitcast<i32>(word)) >> vec2(16u));
}

fn unsigned_pair(word: u32) -> vec2<f32> {
    return vec2<f32>(vec2(word & 0xffffu, word >> 16u));
}

@vertex
fn vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> Corner {
    let index = instance * layer.batch + (vertex >> 2u);
    // The last batch can run past the end. Those quads collapse to a point.
    let corner = select(vec2(0.0), vec2(f32(vertex & 1u), f32((vertex >> 1u) & 1u)), index < layer.count);
    let record_index = min(index, layer.count - 1u);
    var out: Corner;

#ifdef QUADS
    let pose = bitcast<vec4<f32>>(textureLoad(records, texel(record_index), 0));
    let shape = textureLoad(looks, texel(record_index * 2u), 0);
    let paint = textureLoad(looks, texel(record_index * 2u + 1u), 0);
    let pixels = unsigned_pair(paint.y);
    let along = (corner - bitcast<vec2<f32>>(shape.xy) / max(pixels, vec2(1.0))) * vec2(1.0, layer.down);
    let offset = along.x * unpack2x16float(shape.z) + along.y * unpack2x16float(shape.w);
    // Many GPUs lose the sine of a large angle.
    let angle = pose.z - round(pose.z / TAU) * TAU;
    let position = pose.xy + offset * cos(angle) + vec2(-offset.y, offset.x) * sin(angle);
    out.uv = unsigned_pair(paint.x) + corner * pixels;
#ifdef PAGED
    // A page is 2048 pixels tall.
    out.page = f32(paint.x >> 27u);
    out.uv.y -= out.page * 2048.0;
#endif
#ifdef SHADED
    out.place = position;
#else
    out.uv /= layer.image_pixels;
#endif
    let tint = vec4<f32>((vec4(paint.z) >> vec4(0u, 8u, 16u, 24u)) & vec4(255u)) / 255.0;
    let flash_and_gain = unsigned_pair(paint.w) / vec2(65535.0, 256.0);
    var rgb = tint.rgb * flash_and_gain.y;
#ifndef VERBATIM
    rgb = pow(rgb, vec3(2.2));
#endif
    out.tint = vec4(rgb, tint.a * saturate(pose.w)) * layer.tint;
    out.flash = flash_and_gain.x;
#else
    let record = textureLoad(records, texel(record_index), 0);
    var position = signed_pair(record.x) + corner * layer.tile_size * vec2(1.0, layer.down);
#ifdef BOBS
    let tile = f32(textureLoad(table, texel(record_index), 0).x);
#else
    let tile = f32(record.w >> 16u);
    let angle = bitcast<f32>(record.z) + unpack2x16float(record.w).x * layer.time;
    position += round(signed_pair(record.y) * vec2(cos(angle), sin(angle)));
#endif
    let columns = max(floor(layer.image_pixels.x / layer.tile_pixels.x), 1.0);
    let row = floor((tile + 0.5) / columns);
    out.uv = (vec2(tile - row * columns, row) + corner) * layer.tile_pixels / layer.image_pixels;
#endif

    out.clip = view.clip_from_world * (layer.world_from_local * vec4(position, 0.0, 1.0));
    return out;
}

@fragment
fn fragment(in: Corner) -> @location(0) vec4<f32> {
#ifdef PAGED
    // Not `page + 0.5`, cut short: NVIDIA's driver rounds that to an even page.
    var colour = textureSample(image, image_sampler, in.uv, u32(round(in.page)));
#else
    var colour = textureSample(image, image_sampler, in.uv);
#endif
#ifdef QUADS
    colour *= in.tint;
    colour = vec4(mix(colour.rgb, vec3(1.0), in.flash), colour.a);
#endif
#ifdef SRGB_OUTPUT
    colour = vec4(linear_to_srgb(colour.rgb), colour.a);
#endif
#ifdef OKLAB_OUTPUT
    colour = vec4(linear_rgb_to_oklab(colour.rgb), colour.a);
#endif
#ifdef MULTIPLY
    colour = vec4(mix(vec3(1.0), colour.rgb, colour.a), 1.0);
#endif
    return colour;
}
