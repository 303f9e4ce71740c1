//! Bevy drawing into a picture, one frame at a time, for screenshots and benchmarks.

use std::{
    sync::mpsc,
    time::{Duration, Instant},
};

use bevy::{
    app::PluginGroupBuilder,
    camera::RenderTarget,
    core_pipeline::core_2d::Transparent2d,
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        render_phase::ViewSortedRenderPhases,
        render_resource::{PollType, TextureFormat},
        renderer::{RenderAdapterInfo, RenderDevice, RenderGraph, RenderGraphSystems},
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    time::TimeUpdateStrategy,
    window::ExitCondition,
};
use image::RgbaImage;

use crate::{desktop::machine, failure::Failure};

/// Frames in which shaders load and compile, fonts are laid out and pictures arrive on the GPU.
pub(crate) const SETTLING_FRAMES: u32 = 6;

/// The two times of a frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FrameTime {
    /// From the start of the update until its commands are submitted.
    pub(crate) cpu: Duration,
    /// Until it has been drawn.
    pub(crate) whole: Duration,
}

/// When the frame's commands were submitted. The end of the update will not do: Bevy then submits an empty
/// buffer for read-backs, and Mesa's software driver holds that call until the frame has been drawn.
#[derive(Resource, Default)]
struct Submitted(Option<Instant>);

#[expect(clippy::disallowed_methods, reason = "this is the stopwatch")]
fn stamp(mut submitted: ResMut<Submitted>) {
    submitted.0 = Some(Instant::now());
}

/// An app whose every frame is one tick long.
pub(crate) struct Offscreen {
    pub(crate) app: App,
    pub(crate) camera: Entity,
    target: Handle<Image>,
}

impl Offscreen {
    /// Bevy's plugins, less those for a window, sound and gamepads.
    pub(crate) fn plugins() -> PluginGroupBuilder {
        DefaultPlugins
            .set(WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() })
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
            .set(machine::quiet_log())
            .disable::<bevy::winit::WinitPlugin>()
            .disable::<bevy::audio::AudioPlugin>()
            .disable::<bevy::gilrs::GilrsPlugin>()
            .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
            .disable::<PipelinedRenderingPlugin>()
    }

    pub(crate) fn new(
        size: UVec2,
        plugins: PluginGroupBuilder,
        build: impl FnOnce(&mut App),
    ) -> Result<Self, Failure> {
        machine::require_gpu()?;
        let mut app = App::new();
        app.add_plugins(plugins).insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
        let image = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
        let target = app.world_mut().resource_mut::<Assets<Image>>().add(image);
        app.sub_app_mut(RenderApp)
            .init_resource::<Submitted>()
            .add_systems(RenderGraph, stamp.in_set(RenderGraphSystems::Finish));
        build(&mut app);
        app.finish();
        app.cleanup();
        let camera =
            app.world_mut().spawn((Camera2d, RenderTarget::from(target.clone()), IsDefaultUiCamera)).id();
        Ok(Self { app, camera, target })
    }

    /// Runs one frame, and waits until it has been drawn.
    #[expect(clippy::disallowed_methods, reason = "this is the stopwatch")]
    pub(crate) fn frame(&mut self) -> Result<FrameTime, Failure> {
        let start = Instant::now();
        self.app.update();
        let cpu = self.app.sub_app(RenderApp).world().resource::<Submitted>().0.unwrap_or(start) - start;
        let drawn = self.app.world().resource::<RenderDevice>().poll(PollType::wait_indefinitely());
        let whole = start.elapsed();
        if drawn.is_err() || self.app.should_exit().is_some() {
            Err(Failure::Drawing)
        } else {
            Ok(FrameTime { cpu, whole })
        }
    }

    /// Runs the frames that a new scene needs before it is all there.
    pub(crate) fn settle(&mut self) -> Result<(), Failure> {
        (0..SETTLING_FRAMES).try_for_each(|_| self.frame().map(drop))
    }

    /// The next frame.
    pub(crate) fn picture(&mut self) -> Result<RgbaImage, Failure> {
        let (sender, receiver) = mpsc::channel();
        self.app.world_mut().spawn(Screenshot::image(self.target.clone())).observe(
            move |shot: On<ScreenshotCaptured>| {
                sender.send(shot.image.clone()).ok();
            },
        );
        for _ in 0..100 {
            self.frame()?;
            if let Ok(image) = receiver.try_recv() {
                return image.try_into_dynamic().map(|image| image.to_rgba8()).map_err(|_| Failure::Drawing);
            }
        }
        Err(Failure::Drawing)
    }

    /// The draw calls in the last frame's 2D pass, counted the way that Bevy steps through its batches.
    pub(crate) fn draw_calls(&self) -> usize {
        let phases = self.app.sub_app(RenderApp).world().resource::<ViewSortedRenderPhases<Transparent2d>>();
        let mut calls = 0;
        for phase in phases.values() {
            let mut index = 0;
            while let Some((_, item)) = phase.items.get_index(index) {
                calls += usize::from(!item.batch_range.is_empty());
                index += item.batch_range.len().max(1);
            }
        }
        calls
    }

    pub(crate) fn adapter(&self) -> String {
        self.app.world().resource::<RenderAdapterInfo>().name.clone()
    }
}
