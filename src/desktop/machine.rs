//! Starts Bevy on this machine's display and GPU, or says in a sentence what is missing.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::settings::WgpuSettings,
    tasks::block_on,
    window::{Monitor, PrimaryMonitor},
};

use crate::failure::Failure;

/// Bevy panics when it finds no GPU, so look for one first.
pub(crate) fn require_gpu() -> Result<(), Failure> {
    let backends = WgpuSettings::default().backends.unwrap_or_default();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        flags: wgpu::InstanceFlags::empty(),
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    block_on(instance.request_adapter(&default())).map(drop).map_err(|_| Failure::NoGpu)
}

/// Logs only what a player could act on.
pub(crate) fn quiet_log() -> LogPlugin {
    LogPlugin {
        level: Level::WARN,
        filter: "wgpu=error,naga=error,bevy_render=error,winit=error,icu_provider=error".into(),
        ..default()
    }
}

/// An app with a window and a 2D camera. One that `asks` first must close the window itself.
pub(crate) fn window(asks: bool) -> Result<App, Failure> {
    require_gpu()?;
    let window = Window { title: "Keshik".into(), name: Some("keshik".into()), ..default() };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: !asks, ..default() })
        .set(quiet_log())
        .disable::<bevy::audio::AudioPlugin>()
        .add(keshik_sound::SpeakerPlugin);

    // Bevy's only report of a missing display or X11 library is a panic as it makes the event loop.
    let mut app = App::new();
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let opened = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(hook);
    if let Err(cause) = opened {
        let cause = cause
            .downcast_ref::<String>()
            .map_or("", |cause| cause.rsplit("error: ").next().unwrap_or(cause));
        return Err(Failure::NoDisplay(cause.trim_end_matches([' ', '}', ')']).replace("Misc(", "")));
    }
    #[cfg(windows)]
    leave_own_console();
    app.add_systems(Update, fit_monitor.run_if(run_once)).world_mut().spawn(Camera2d);
    Ok(app)
}

/// Windows opens a console for a program that is started from a folder. One that a shell shares is kept.
#[cfg(windows)]
fn leave_own_console() {
    use win32console::console::WinConsole;

    // The list is padded with zeros.
    if WinConsole::get_process_list().is_ok_and(|sharing| sharing.iter().filter(|id| **id != 0).count() == 1)
    {
        _ = WinConsole::free_console();
    }
}

/// A window of 1280 × 720 logical pixels is too tall for 1366 × 768, or for 1080p at 150 %. Wayland has no primary monitor.
fn fit_monitor(mut window: Single<&mut Window>, monitors: Query<(&Monitor, Has<PrimaryMonitor>)>) {
    let Some((monitor, _)) = monitors.iter().max_by_key(|(_, primary)| *primary) else { return };
    let room = monitor.physical_size().as_vec2() / monitor.scale_factor as f32 * 0.88;
    let size = window.size() * (room / window.size()).min_element().min(1.0);
    if monitor.physical_size() != window.physical_size() && size != window.size() {
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}
