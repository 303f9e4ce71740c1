// Turns a table of cells into lit characters. One quad is a whole drawing, or a whole chunk of ground.

#import keshik_blitter::layer::{Corner, image, image_sampler, layer, table}

const SLOT = vec2(32.0, 64.0);
const SLOTS = vec2(32.0, 16.0);

// A cell's marks.
const HIGH = 1u;
const PRESENT = 2u;
const PAPER = 4u;
const GLOWS = 8u;
const WATER = 16u;
const SIGN = 32u;
const TAIL = 64u;

// What a layer is of, and the style that it is in.
const GROUND = 0.0;
const SHADOWS = 1.0;
const HALOS = 3.0;
const MARKS = 4.0;
const DENSE = 1.0;
const LOW = 2.0;
const PLAIN = 3.0;

fn colour(word: u32) -> vec3<f32> {
    let c = vec3<f32>((vec3(word) >> vec3(0u, 8u, 16u)) & vec3(255u)) / 255.0;
    return c * (c * (c * 0.305 + 0.682) + 0.013);
}

fn coverage(slot: u32, within: vec2<f32>, level: f32) -> f32 {
    // Half a texel from the slot's edge keeps its neighbours out.
    let margin = min(exp2(ceil(level)) * 0.5 / SLOT, vec2(0.5));
    let uv = (vec2(f32(slot & 31u), f32(slot >> 5u)) + clamp(within, margin, 1.0 - margin)) / SLOTS;
    return textureSampleLevel(image, image_sampler, uv, level).r;
}

fn is_solid(at: vec2<i32>) -> f32 {
    return f32((textureLoad(table, max(at, vec2(0)), 0).y >> 24u & PAPER) != 0u);
}

fn grain(at: vec2<f32>) -> f32 {
    let mixed = fract(at * vec2(0.1031, 0.1307) + at.yx * 0.0173);
    return fract((mixed.x + 0.37) * (mixed.y + 0.61) * 71.3) - 0.5;
}

// How far the wave of lanterns has lit this place.
fn kindled(place: vec2<f32>) -> f32 {
    let wave = layer.numbers[2];
    return saturate((wave.z - length((place - wave.xy) * vec2(1.0, 1.5))) / 24.0);
}

@fragment
fn fragment(in: Corner) -> @location(0) vec4<f32> {
    let part = layer.numbers[0].x;
    let style = layer.numbers[0].y;
    let cell_pixels = layer.numbers[0].z;
    let seconds = layer.numbers[0].w;
    let light = layer.numbers[1].rgb;
    let land = layer.numbers[3];
    if part == MARKS {
        return in.tint;
    } else if part == HALOS {
        let fall = saturate(1.0 - length(in.uv - 1.0));
        return vec4(in.tint.rgb, in.tint.a * fall * fall * fall * kindled(in.place));
    }

    let at = vec2<i32>(floor(in.uv));
    let cell = textureLoad(table, at, 0).xy;
    let marks = cell.y >> 24u;
    if (marks & PRESENT) == 0u {
        discard;
    }
    let slot = cell.x >> 24u | (marks & HIGH) << 8u;
    let level = clamp(log2(SLOT.x / cell_pixels), 0.0, 5.0);
    let has_paper = f32((marks & PAPER) != 0u);
    let effects = style < LOW;
    var within = fract(in.uv);
    var shimmer = 0.0;
    if effects && (marks & WATER) != 0u {
        shimmer = sin(seconds * 1.7 + in.place.x * 0.35 + floor(in.place.y) * 1.9);
        within.x = fract(within.x + shimmer * 0.3);
    }
    var inked = coverage(slot, within, level);
    if part == SHADOWS {
        return vec4(0.02, 0.03, 0.06, max(inked, has_paper) * in.tint.a);
    }

    var ink = colour(cell.x);
    var paper = colour(cell.y);
    if style == PLAIN {
        let bright = max(ink, paper * has_paper);
        return vec4(mix(vec3(0.006), sqrt(bright) * select(0.9, 0.16, part == GROUND), inked), 1.0);
    }
    if (marks & SIGN) != 0u {
        // Too small to read, a sign melts to a spot of gold.
        let from_middle = (within - vec2(select(1.0, 0.0, (marks & TAIL) != 0u), 0.5)) * vec2(1.0, 1.7);
        inked = mix(saturate(2.0 - 2.2 * length(from_middle)), inked, smoothstep(4.0, 7.0, cell_pixels));
    } else if style == DENSE {
        // The character's own shape, made of six small copies of itself and cut by fine strokes.
        let small = coverage(slot, fract(within * vec2(2.0, 3.0)), min(level + 1.0, 5.0));
        let stroke = smoothstep(0.15, 0.45, abs(fract(within.x * 3.0 + within.y * 2.0) - 0.5) * 2.0);
        inked = max(inked * mix(0.45, 1.0, stroke), small * 0.55 * has_paper);
    }
    var rgb = mix(mix(ink, paper, has_paper), ink, inked);

    if effects {
        // Texture: each cell is a slightly different shade. Volume: light catches the upper left of a solid.
        var shade = 1.0 + grain(floor(select(in.uv, in.place, part == GROUND))) * 0.09 + shimmer * 0.1;
        if part != GROUND {
            let above = 1.0 - is_solid(at - vec2(0, 1));
            let below = 1.0 - is_solid(at + vec2(0, 1));
            let beside = 1.0 - is_solid(at + vec2(select(-1, 1, layer.numbers[1].w > 0.0), 0));
            shade += has_paper * (above * (1.0 - within.y) * 0.25 - below * within.y * 0.35 - beside * 0.2);
        }
        let glow = f32((marks & GLOWS) != 0u) * kindled(in.place);
        let flicker = 1.45 + 0.15 * sin(seconds * 7.0 + floor(in.place.x / 3.0) * 2.4);
        let lit = select(light, max(light, vec3(0.55)), (marks & SIGN) != 0u);
        rgb *= mix(lit * shade, vec3(1.1, 0.95, 0.75) * flicker, glow);
    }
    if part == GROUND {
        let beyond = max(land.xy - in.place, in.place - land.zw);
        rgb *= 1.0 - 0.4 * saturate(max(beyond.x, beyond.y * 1.5) / 3.0);
    }
    return vec4(rgb * in.tint.rgb, max(inked, has_paper) * in.tint.a);
}
