//! Type your own text, and switch effects, tiles, palettes and layers. One effect here is the example's own.

#![expect(clippy::disallowed_methods, reason = "only the picture depends on these sines")]

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use keshik_scroller::{
    Banner, Cell, Effects, Line, Palette, Script, ScriptLayer, Scroller, ScrollerPlugin, Spot, TILES,
};

const FIRST_EFFECT: usize = 10;

/// Any function from a cell to a spot is an effect.
fn heartbeat(cell: Cell) -> Spot {
    let beat = (cell.t / 9.0).sin().powi(8);
    Spot::at(140.0 + cell.r() * (0.8 + 0.5 * beat)).deep(beat)
}

#[derive(Resource, Default)]
struct Choice {
    text: String,
    effect: usize,
    tile: usize,
    /// 0 is none.
    palette: usize,
    far_layers: usize,
    /// Whether a key has been pressed. Until then the effects come round by themselves.
    handled: bool,
}

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, ScrollerPlugin))
        .insert_resource(ClearColor(Color::srgb_u8(0x0d, 0x0e, 0x24)))
        .insert_resource(Choice {
            text: "Type here".into(),
            effect: FIRST_EFFECT,
            tile: 15,
            palette: 1,
            far_layers: 2,
            handled: false,
        })
        .add_systems(Startup, |mut commands: Commands| {
            let mut scroller = Scroller::new(Script::new(Vec::new())).between(0.2, 1.0);
            scroller.frame = 110.0;
            commands.spawn((scroller, Main));
            commands.spawn(Camera2d);
            commands.spawn(Text::default());
        })
        .add_systems(Update, (cycle, choose, rewrite.run_if(resource_changed::<Choice>)).chain())
        .run()
}

#[derive(Component)]
struct Main;

fn cycle(time: Res<Time>, mut choice: ResMut<Choice>) {
    let turn = time.elapsed_secs() as usize / 3;
    if !choice.handled && choice.effect != FIRST_EFFECT + turn {
        (choice.effect, choice.palette) = (FIRST_EFFECT + turn, 1 + turn);
    }
}

fn choose(
    mut keys: MessageReader<KeyboardInput>,
    mut choice: ResMut<Choice>,
    mut banners: MessageWriter<Banner>,
) {
    for key in keys.read().filter(|key| key.state.is_pressed()) {
        choice.handled = true;
        match &key.logical_key {
            Key::ArrowRight => choice.effect += 1,
            Key::ArrowLeft => choice.tile += 1,
            Key::ArrowUp => choice.palette += 1,
            Key::ArrowDown => choice.far_layers = (choice.far_layers + 1) % 4,
            Key::Enter => _ = banners.write(Banner(Line::new(&choice.text, "fire"))),
            Key::Backspace => _ = choice.text.pop(),
            _ => choice
                .text
                .extend(key.text.iter().flat_map(|text| text.chars()).filter(|letter| !letter.is_control())),
        }
    }
}

fn rewrite(
    choice: Res<Choice>,
    mut scroller: Single<&mut Scroller, With<Main>>,
    mut hints: Single<&mut Text>,
) {
    let effects = Effects::default().with("heartbeat", heartbeat);
    let (effect_name, effect) = effects.all()[choice.effect % effects.all().len()];
    let palettes: Vec<_> = ["none"].into_iter().chain(Palette::built_in().map(|(name, _)| name)).collect();
    let palette = palettes[choice.palette % palettes.len()];
    let mut line = Line::new(&choice.text, palette);
    (line.effect, line.tile) = (effect, choice.tile % TILES.len());

    let layers = [(1.0, 0.0, 1.0), (0.4, 170.0, 0.3), (0.25, -200.0, 0.2), (0.12, 30.0, 0.15)].map(|look| {
        let mut layer = ScriptLayer::new(vec![line.clone()]);
        (layer.scale, layer.drop, layer.opacity) = look;
        layer
    });
    scroller.script_mut().layers = layers[..=choice.far_layers].to_vec();
    hints.0 = format!(
        "Type: {}_\nRight: effect {effect_name}\nLeft: tile {}\nUp: palette {palette}\nDown: {} layers\nEnter: show it as a banner",
        choice.text,
        TILES[line.tile],
        choice.far_layers + 1
    );
}
