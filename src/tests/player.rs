//! The whole game with no window or GPU, and hands to play it with.

use std::{path::Path, time::Duration};

use bevy::{
    input::{
        ButtonState,
        gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent},
        keyboard::{Key, KeyboardInput, NativeKey},
    },
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::PrimaryWindow,
};
use keshik_core::Hero;
use keshik_save::Home;
use keshik_screens::{Screen, Seeds};

use crate::{game, offscreen::Offscreen};

pub(super) struct Player {
    pub(super) app: App,
    pub(super) window: Entity,
    frame: Duration,
}

impl Player {
    /// At the title, with saves in `home` and frames that come at this rate.
    pub(super) fn new(home: Option<&Path>, frames_a_second: u32) -> Self {
        let no_gpu = WgpuSettings { backends: None, ..default() };
        let plugins = Offscreen::plugins()
            .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
            .set(WindowPlugin::default());
        let frame = Duration::from_secs(1) / frames_a_second;
        let mut app = App::new();
        app.add_plugins(plugins.disable::<bevy::log::LogPlugin>());
        super::loaded().install(app.world_mut());
        app.insert_resource(home.map_or_else(Home::default, Home::at))
            .insert_resource(keshik_scratch::Dealer::new(7))
            .insert_resource(keshik_scratch::Silent)
            .insert_resource(Seeds::Fixed(7))
            .insert_resource(TimeUpdateStrategy::ManualDuration(frame))
            .add_plugins((game::simulation, game::presentation, keshik_core::SerialPlugin));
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
        let logical_key = Key::Unidentified(NativeKey::Unidentified);
        let input =
            KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window: self.window };
        self.app.world_mut().write_message(input);
    }

    /// Down and up within one frame.
    pub(super) fn tap(&mut self, key: KeyCode) {
        self.key(key, ButtonState::Pressed);
        self.key(key, ButtonState::Released);
        self.frames(3);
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

    pub(super) fn push(&mut self, pad: Entity, button: GamepadButton) {
        for value in [1.0, 0.0] {
            let change = RawGamepadButtonChangedEvent::new(pad, button, value);
            self.app.world_mut().write_message(RawGamepadEvent::Button(change));
            self.frames(2);
        }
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

    /// The button that bears these words.
    fn button(&mut self, words: &str) -> Entity {
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, &ChildOf)>();
        let parents =
            texts.iter(world).filter(|(text, _)| text.0 == words).map(|(_, parent)| parent.parent());
        let found = parents.filter(|parent| world.entity(*parent).contains::<keshik_theme::OnPress>()).min();
        found.unwrap_or_else(|| panic!("no button says `{words}` among\n{}", self.words()))
    }

    /// Gives that button the focus, and taps Enter.
    pub(super) fn press(&mut self, words: &str) {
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
