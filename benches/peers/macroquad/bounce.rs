//! The bounce workload in macroquad, by its fastest path: meshes as large as its indices allow. Give it COUNT and FRAMES.

use std::time::Instant;

use macroquad::{miniquad::gl::glFinish, prelude::*};

const BALL: f32 = 8.0;
const WARM_UP: usize = 3;
/// The quads of one draw call.
const BATCH: usize = 16_000;

/// This thread's own work, in milliseconds. It leaves out waiting for the driver.
fn worked_ms() -> f64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the pointer is to a live `timespec`.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &raw mut time) };
    time.tv_sec as f64 * 1e3 + time.tv_nsec as f64 / 1e6
}

fn median(mut times: Vec<f64>) -> f64 {
    times.drain(..WARM_UP);
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn balls() -> Texture2D {
    let pixel = |index: usize| {
        let mut colour = [0; 4];
        if vec2((index % 8) as f32 - 3.5, (index / 24) as f32 - 3.5).length() < BALL / 2.0 {
            (colour[index % 24 / 8], colour[3]) = (255, 255);
        }
        colour
    };
    let texture = Texture2D::from_rgba8(24, 8, &(0..24 * 8).flat_map(pixel).collect::<Vec<_>>());
    texture.set_filter(FilterMode::Nearest);
    texture
}

fn window() -> macroquad::conf::Conf {
    macroquad::conf::Conf {
        miniquad_conf: Conf { window_width: 1280, window_height: 720, sample_count: 1, ..Conf::default() },
        draw_call_vertex_capacity: BATCH * 4 + 1,
        draw_call_index_capacity: BATCH * 6 + 1,
        ..Default::default()
    }
}

#[macroquad::main(window)]
async fn main() {
    let [count, frames] = [1, 2].map(|index| {
        std::env::args().nth(index).and_then(|number| number.parse::<usize>().ok()).expect("COUNT FRAMES")
    });
    let start = |i: usize| {
        let velocity = vec2((i * 13 % 101) as f32, (i * 29 % 103) as f32) / 10.0 - 5.0;
        (vec2((i * 37 % 1272) as f32, (40 + i * 91 % 631) as f32), velocity, 0f32)
    };
    let mut sprites: Vec<_> = (0..count).map(start).collect();
    let mut mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(balls()) };
    let (mut cpu, mut whole) = (Vec::new(), Vec::new());
    for _ in 0..frames + WARM_UP {
        let (began, idle) = (Instant::now(), worked_ms());
        clear_background(BLACK);
        for (batch, first) in sprites.chunks_mut(BATCH).zip((0..).step_by(BATCH)) {
            mesh.vertices.clear();
            if mesh.indices.len() != batch.len() * 6 {
                mesh.indices = (0..batch.len() as u16)
                    .flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner))
                    .collect();
            }
            for ((place, velocity, angle), i) in batch.iter_mut().zip(first..) {
                velocity.y += 0.25;
                *place += *velocity;
                velocity.x = if place.x < 0.0 || place.x > 1280.0 { -velocity.x } else { velocity.x };
                velocity.y = if place.y > 720.0 { -velocity.y.abs() } else { velocity.y };
                *angle += velocity.x / 50.0;
                let (turn, color) = (
                    Vec2::from_angle(*angle) * BALL,
                    [255, 255, 255, (128.0 + place.y / 6.0).clamp(128.0, 255.0) as u8],
                );
                mesh.vertices.extend([Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| Vertex {
                    position: (*place + turn.rotate(corner - 0.5)).extend(0.0),
                    uv: vec2(((i % 3) as f32 + corner.x) / 3.0, corner.y),
                    color,
                    normal: Vec4::ZERO,
                }));
            }
            draw_mesh(&mesh);
        }
        // SAFETY: nothing else holds macroquad's context, and its GL context is this thread's.
        unsafe { get_internal_gl().flush() };
        cpu.push(worked_ms() - idle);
        // SAFETY: as above.
        unsafe { glFinish() };
        whole.push(began.elapsed().as_secs_f64() * 1e3);
        next_frame().await;
    }
    println!(
        r#"{{"engine":"macroquad","count":{count},"cpu_ms":{:.2},"frame_ms":{:.1}}}"#,
        median(cpu),
        median(whole)
    );
}
