//! The whole game with no window or GPU, and hands to play it with.

use std::{path::Path, time::Duration};

use bevy::{
    input::{
        ButtonState,
        gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent},
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::MouseButtonInput,
    },
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent},
};
use keshik_bot::Bot;
use keshik_career::Seeds;
use keshik_run::{Hero, Outcome, Party, Paused, Prompt, Refresh};
use keshik_save::SaveDir;
use keshik_screens::Screen;

use crate::{desktop::offscreen::Offscreen, game};

#[derive(Resource)]
struct Saddled;

pub(super) struct Player {
    pub(super) app: App,
    pub(super) window: Entity,
    frame: Duration,
}

impl Player {
    /// At the title, with saves in `home` and frames that come at this rate.
    pub(super) fn new(home: Option<&Path>, frames_a_second: u32) -> Self {
        Self::of(home, frames_a_second, |app| game::whole(app, Seeds::Fixed(7), 7))
    }

    /// The same, with whatever `build` adds in place of the game.
    pub(super) fn of(home: Option<&Path>, frames_a_second: u32, build: impl FnOnce(&mut App)) -> Self {
        let no_gpu = WgpuSettings { backends: None, ..default() };
        let plugins = Offscreen::plugins()
            .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
            .set(WindowPlugin { close_when_requested: false, ..default() });
        let frame = Duration::from_secs(1) / frames_a_second;
        let mut app = App::new();
        app.add_plugins(plugins.disable::<bevy::log::LogPlugin>());
        super::loaded().install(app.world_mut());
        app.insert_resource(home.map_or_else(SaveDir::default, SaveDir::at))
            .insert_resource(keshik_scratch::Silent)
            .insert_resource(keshik_net::LoopbackOnly)
            .insert_resource(TimeUpdateStrategy::ManualDuration(frame));
        build(&mut app);
        app.insert_resource(keshik_theme::FilePicker(Box::new(|_| Box::pin(async { None }))))
            .add_plugins(keshik_features::SerialPlugin);
        app.finish();
        app.cleanup();
        app.world_mut().spawn(Camera2d);
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut player = Self { app, window, frame };
        player.frames(3);
        player
    }

    pub(super) fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.app.update());
    }

    pub(super) fn resize(&mut self, size: Vec2) {
        let (window, world) = (self.window, self.app.world_mut());
        world.get_mut::<Window>(window).unwrap().resolution.set(size.x, size.y);
        world.write_message(bevy::window::WindowResized { window, width: size.x, height: size.y });
        self.frames(3);
    }

    pub(super) fn wait(&mut self, seconds: f32) {
        self.frames((seconds / self.frame.as_secs_f32()).ceil() as u32);
    }

    pub(super) fn wait_for(&mut self, screen: Screen, seconds: f32) {
        for _ in 0..(seconds / self.frame.as_secs_f32()) as u32 {
            if self.screen() == screen {
                return;
            }
            self.app.update();
        }
        panic!("{screen:?} did not come up; the screen is {:?}", self.screen());
    }

    pub(super) fn key(&mut self, key_code: KeyCode, state: ButtonState) {
        let name = format!("{key_code:?}").to_lowercase();
        let text = name.strip_prefix("key").or(name.strip_prefix("digit")).map(Into::into);
        let logical_key = text.clone().map_or_else(
            || match key_code {
                KeyCode::Enter => Key::Enter,
                KeyCode::Escape => Key::Escape,
                KeyCode::Delete => Key::Delete,
                KeyCode::Backspace => Key::Backspace,
                KeyCode::ControlLeft => Key::Control,
                _ => Key::Unidentified(NativeKey::Unidentified),
            },
            Key::Character,
        );
        let input = KeyboardInput { key_code, logical_key, state, text, repeat: false, window: self.window };
        self.app.world_mut().write_message(input);
    }

    /// Down and up within one frame.
    pub(super) fn tap(&mut self, key: KeyCode) {
        self.key(key, ButtonState::Pressed);
        self.key(key, ButtonState::Released);
        self.frames(3);
    }

    pub(super) fn point(&mut self, position: Vec2) {
        self.app.world_mut().write_message(WindowEvent::from(CursorMoved {
            window: self.window,
            position,
            delta: None,
        }));
    }

    pub(super) fn mouse(&mut self, state: ButtonState) {
        let input = MouseButtonInput { button: MouseButton::Left, state, window: self.window };
        self.app.world_mut().write_message(WindowEvent::from(input));
    }

    /// Down at the first point, through the others, and up.
    pub(super) fn drag(&mut self, points: &[Vec2]) {
        for (index, point) in points.iter().enumerate() {
            self.point(*point);
            self.frames(2);
            if index == 0 {
                self.mouse(ButtonState::Pressed);
                self.frames(1);
            }
        }
        self.mouse(ButtonState::Released);
        self.frames(3);
    }

    /// Lets a bot ride until this screen comes up.
    pub(super) fn ride_to(&mut self, screen: Screen) {
        if !self.app.world().contains_resource::<Saddled>() {
            keshik_bot::plugin(self.app.insert_resource(Saddled));
        }
        let world = self.app.insert_resource(Bot::Skilled).world_mut();
        let there = |world: &World| {
            matches!(
                (world.resource::<Party>().asked().map(|(_, prompt)| prompt), screen),
                (Some(Prompt::LevelUp), Screen::LevelUp)
                    | (Some(Prompt::Camp), Screen::Camp)
                    | (Some(Prompt::Chest), Screen::Chest)
                    | (Some(Prompt::Shop), Screen::Shop)
            )
        };
        world.insert_resource(Paused(false));
        while !there(world) && *world.resource::<Outcome>() == Outcome::Running {
            keshik_run::step(world);
            world.run_schedule(Refresh);
        }
        world.remove_resource::<Bot>();
        world.insert_resource(Paused(true));
        self.wait_for(screen, 2.0);
        self.wait(0.6);
    }

    pub(super) fn plug_in(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        self.connect(
            pad,
            GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None },
        );
        pad
    }

    pub(super) fn connect(&mut self, pad: Entity, connection: GamepadConnection) {
        self.app.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
        self.frames(3);
    }

    pub(super) fn tip(&mut self, pad: Entity, button: GamepadButton, value: f32) {
        self.app
            .world_mut()
            .write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)));
    }

    pub(super) fn push(&mut self, pad: Entity, button: GamepadButton) {
        for value in [1.0, 0.0] {
            self.tip(pad, button, value);
            self.frames(2);
        }
    }

    /// Waits for the saves, which are written on another thread.
    pub(super) fn await_saves(&self) {
        self.get::<SaveDir>().flush().unwrap();
    }

    pub(super) fn screen(&self) -> Screen {
        *self.get::<State<Screen>>().get()
    }

    pub(super) fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub(super) fn hero<C: Component + Clone>(&mut self) -> C {
        let world = self.app.world_mut();
        world.query_filtered::<&C, With<Hero>>().single(world).unwrap().clone()
    }

    /// The button that begins with these words.
    fn button(&mut self, words: &str) -> Entity {
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, &ChildOf)>();
        let button_of = |parent: &ChildOf| {
            let ancestors = std::iter::successors(Some(parent.parent()), |entity| {
                world.get::<ChildOf>(*entity).map(ChildOf::parent)
            });
            ancestors.into_iter().find(|entity| world.entity(*entity).contains::<keshik_theme::OnPress>())
        };
        let on_buttons = texts
            .iter(world)
            .filter(|(text, _)| text.0.starts_with(words))
            .filter_map(|(text, parent)| Some((text.0.len(), button_of(parent)?)));
        let found = on_buttons.min_by_key(|(length, _)| *length).map(|(_, button)| button);
        found.unwrap_or_else(|| panic!("no button says `{words}` among\n{}", self.words()))
    }

    /// Gives that button the focus, and taps Enter.
    pub(super) fn press(&mut self, words: &str) {
        let more = keshik_text::tr!("title-more");
        let screen = self.app.world().get_resource::<State<Screen>>().map(|screen| *screen.get());
        if screen == Some(Screen::Title) && !self.words().contains(words) && self.words().contains(&more) {
            self.press(&more);
        }
        let button = self.button(words);
        self.app.insert_resource(bevy::input_focus::InputFocus::from_entity(button));
        self.tap(KeyCode::Enter);
        self.frames(2);
    }

    /// The first words on that button.
    pub(super) fn beside(&mut self, words: &str) -> String {
        let (button, world) = (self.button(words), self.app.world());
        world.get::<Text>(world.get::<Children>(button).unwrap()[0]).unwrap().0.clone()
    }

    /// All the words on screen.
    pub(super) fn words(&mut self) -> String {
        let world = self.app.world_mut();
        world.query::<&Text>().iter(world).map(|text| format!("{}\n", text.0)).collect()
    }
}
