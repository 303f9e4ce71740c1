//! Each player's corner of the HUD: health, spur, experience, wings, and what is banked.

use bevy::{picking::pointer::PointerId, prelude::*};
use keshik_combat::{Chests, Experience, Guard};
use keshik_controls::{Action, Bindings, Device, KeyNames, KeySet, Seats};
use keshik_enemies::Regiments;
use keshik_input::Aiming;
use keshik_riding::Spur;
use keshik_run::{Corps, Fallen, Gesture, Health, Levels, Party, PerPlayer, Player, Rhythm, RunConfig};
use keshik_stage::PoseCache;
use keshik_text::tr;
use keshik_theme::{Reading, Responsive, colours, column, gauge, heading, plaque, row, text};
use keshik_warband::Warband;

use crate::{
    screen::{Hud, with_input},
    widgets::own,
};

const BLOOD: Color = Color::srgb_u8(0xd0, 0x3a, 0x2a);
const BAR: f32 = 118.0;
const ICONS: [&str; 3] = ["orders/archers", "orders/lancers", "orders/guards"];

/// A player's corner.
#[derive(Component)]
struct Corner(Player);

/// A part of one that is there only while its words are not empty.
#[derive(Component)]
struct Optional(Entity);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (deal, hide_the_empty).chain().run_if(in_state(Hud)));
}

fn health_in_words(world: &World, player: Player) -> String {
    let health = own::<Health>(world, player).map_or(0.0, |health| health.left.max(0.0).ceil());
    match own::<PerPlayer<Guard>>(world, player).map_or(0.0, |guard| guard.shield()) {
        _ if own::<Fallen>(world, player).is_some() => tr!("hud-fallen"),
        ..1.0 => health.to_string(),
        shield => format!("{health} +{shield:.0}"),
    }
}

fn banked_in_words(world: &World, player: Player) -> String {
    let levels = own::<PerPlayer<Experience>>(world, player).map_or(0, |experience| experience.banked());
    let count =
        levels + world.resource::<Chests>().banked(player) + world.resource::<Rhythm>().banked(player);
    let Some(seat) = world.resource::<Party>().seat(player) else { return String::new() };
    let (device, set) = match world.resource::<Seats>().device(seat) {
        _ if world.resource::<keshik_controls::Touched>().0 => ("touch", KeySet::Left),
        Some(Device::Keys(set)) => ("keys", if seat == 0 { KeySet::Left } else { set }),
        _ => ("pad", KeySet::Left),
    };
    let key = world.resource::<KeyNames>().of(world.resource::<Bindings>().key_in(set, Action::Open));
    if count == 0 { String::new() } else { tr!("hud-banked", count = count, device = device, key = key) }
}

/// A wing's or a division's men, and how ready they are.
fn strength(world: &World, player: Player, corps: Corps) -> Option<(u32, f32)> {
    let warband = own::<PerPlayer<Warband>>(world, player)?;
    let division = world.resource::<Regiments>().division(!warband.rival, corps);
    let (men, ready) = match warband.wing(corps) {
        Some(wing) => (
            warband.counts(world.resource())[corps as usize].into(),
            if wing.order.target().is_some() { 0.0 } else { wing.readiness() },
        ),
        None => (
            division.clone().map(|own| own.men()).sum(),
            division.clone().map(|own| own.morale()).sum::<f32>() / division.count() as f32,
        ),
    };
    (men > 0).then_some((men, ready))
}

/// Three bars, of which the bright one is where the division stands in the line.
fn place_in_line(third: usize) -> impl Bundle {
    let bar = move |index: usize| {
        let colour = colours::FELT.with_alpha(if index == third { 1.0 } else { 0.25 });
        (Node { width: px(12), height: px(5), ..default() }, BackgroundColor(colour), Pickable::IGNORE)
    };
    (Node { width: px(20), ..column(2.0) }, Pickable::IGNORE, keshik_theme::each([0, 1, 2].map(bar)))
}

fn corps_chip(
    (player, keyed): (Player, bool),
    corps: Corps,
    cache: &PoseCache,
    commands: &mut Commands,
) -> Entity {
    let men = Reading::new(move |world| {
        strength(world, player, corps).map_or(String::new(), |(men, _)| men.to_string())
    });
    let men = commands.spawn((men, heading("", 15.0, colours::FELT))).id();
    let icon = match ICONS.get(corps as usize) {
        Some(icon) => commands.spawn((cache.icon(icon, 22.0), Pickable::IGNORE)).id(),
        None => commands.spawn(place_in_line(corps as usize - ICONS.len())).id(),
    };
    let digit = text(if keyed { (corps as u8 + 1).to_string() } else { String::new() }, 12.0, colours::GOLD);
    let top = commands.spawn((row(2.0), Pickable::IGNORE, children![digit])).add_children(&[icon, men]).id();
    let ready = gauge(
        Vec2::new(50.0, 9.0),
        if Corps::WINGS.contains(&corps) { colours::GOLD } else { colours::SKY },
        move |world| strength(world, player, corps).map_or(0.0, |(_, ready)| ready),
    );
    let hold = move |press: On<Pointer<Press>>, mut aiming: ResMut<Aiming>| {
        if let PointerId::Touch(finger) = press.pointer_id {
            aiming.order_with(finger, Gesture { corps: Some(corps), ..default() });
        }
    };
    commands.spawn((Optional(men), column(0.0))).add_child(top).with_child(ready).observe(hold).id()
}

fn corner(player: Player, (party, config): (&Party, &RunConfig), cache: &PoseCache, commands: &mut Commands) {
    let (shared, grows) = (party.everyone().count() > 1, config.mode.rules().grows);
    let bar = |height: f32, colour: Color, share: fn(&World, Player) -> Option<f32>| {
        gauge(Vec2::new(BAR, height), colour, move |world| share(world, player).unwrap_or(0.0))
    };
    let bars = commands
        .spawn((
            column(0.0),
            Pickable::IGNORE,
            children![
                bar(14.0, BLOOD, |world, player| own(world, player).map(Health::share)),
                bar(6.0, colours::GOLD, |world, player| own(world, player).map(Spur::readiness))
            ],
        ))
        .id();
    if grows {
        commands.entity(bars).with_child(bar(6.0, colours::SKY, |world, player| {
            Some(
                own::<PerPlayer<Experience>>(world, player)?
                    .share(world.resource(), own::<PerPlayer<Levels>>(world, player)?.0),
            )
        }));
    }
    let health =
        (Reading::new(move |world| health_in_words(world, player)), heading("", 18.0, colours::FELT));
    let display = if config.is_rival(player) { Display::None } else { Display::Flex };
    let top = commands
        .spawn((Node { display, ..row(7.0) }, Pickable::IGNORE))
        .add_child(bars)
        .with_child(health)
        .id();
    let name = Reading::new(move |world| {
        world
            .get_resource::<keshik_net::Session>()
            .map_or(String::new(), |session| session.names[player.index()].clone())
    });
    let name = commands.spawn((name, text("", 13.0, colours::FELT))).id();
    let name = commands.spawn((Optional(name), row(0.0), Pickable::IGNORE)).add_child(name).id();
    let chips =
        Corps::ALL.map(|corps| corps_chip((player, party.seat(player) == Some(0)), corps, cache, commands));
    let lines = [&chips[..3], &chips[3..]]
        .map(|chips| commands.spawn((row(8.0), Pickable::IGNORE)).add_children(chips).id());
    let words = commands
        .spawn((Reading::new(move |world| banked_in_words(world, player)), heading("", 15.0, colours::GOLD)))
        .id();
    let open = move |_: On<Pointer<Press>>, mut commands: Commands| {
        commands.queue(move |world: &mut World| with_input(world, player, |input| input.open = true))
    };
    let banked = commands.spawn((Optional(words), row(0.0))).add_child(words).observe(open).id();

    // In a battle between players each side has the left edge to itself.
    let spot =
        if config.is_versus() { 2 * usize::from(player != party.first_seated()) } else { player.index() };
    let mut node = Node {
        position_type: PositionType::Absolute,
        align_items: AlignItems::Start,
        border: UiRect::left(px(if shared { 6 } else { 0 })),
        ..column(1.0)
    };
    *if spot.is_multiple_of(2) { &mut node.left } else { &mut node.right } = px(8);
    let place = match spot {
        // On a narrow screen the objective has the top to itself.
        0 => Responsive(|node, room| node.top = px(if room.is_narrow() { 116 } else { 8 })),
        1 => Responsive(|node, room| node.top = px(if room.is_narrow() { 116 } else { 56 })),
        _ => Responsive(|node, room| node.bottom = px(if room.is_narrow() { 90 } else { 8 })),
    };
    commands
        .spawn((DespawnOnExit(Hud), Corner(player), plaque(node), place, BorderColor::all(player.colour())))
        .add_children(&[name, top])
        .add_children(&lines)
        .add_child(banked);
}

fn deal(
    corners: Query<(Entity, &Corner)>,
    (party, config, cache): (Res<Party>, Res<RunConfig>, Res<PoseCache>),
    mut commands: Commands,
) {
    let side = if party.is_rivals_screen() { &party.rivals } else { &**party };
    let side = side.iter().take(if config.is_versus() { 2 } else { 4 });
    let shown = corners.iter().map(|(_, corner)| corner.0);
    if shown.clone().count() != side.len()
        || side.clone().any(|member| shown.clone().all(|player| player != member.player))
        || cache.is_changed()
    {
        corners.iter().for_each(|(corner, _)| commands.entity(corner).despawn());
        side.for_each(|member| corner(member.player, (&party, &config), &cache, &mut commands));
    }
}

fn hide_the_empty(mut parts: Query<(&Optional, &mut Node)>, texts: Query<&Text>) {
    for (Optional(words), node) in &mut parts {
        let display = if texts.get(*words).is_ok_and(|words| !words.is_empty()) {
            Display::Flex
        } else {
            Display::None
        };
        node.map_unchanged(|node| &mut node.display).set_if_neq(display);
    }
}
