//! Hosting and joining, a room's lobby, and the pings on the field.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use keshik_career::RidePlan;
use keshik_net::{Invite, Joined, Roster, Session, Up, connect, disconnect, plain_name};
use keshik_run::{Party, Player};
use keshik_save::Notice;

use keshik_text::tr;
use keshik_theme::{
    Menu, OnBack, ask_for_text, button, chip, colours, column, heading, panel, row, text, wrapped,
};

use crate::{
    Screen,
    flow::leave_run,
    screen::go,
    settings::Settings,
    widgets::{dimmed, player_name},
};

/// The relay that the page came from, if the game is in a browser.
#[derive(Resource, Clone, Debug)]
pub struct HomeRelay(pub Invite);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Lobby), (leave_run, open).chain())
        .add_systems(Update, (follow_session, give_name));
}

/// Keeps the screen in step with the room: the lobby stands in for the title, and a run that begins is shown.
fn follow_session(
    (session, screen, party): (Option<ResMut<Session>>, Res<State<Screen>>, Res<Party>),
    (mut joined, mut next): (MessageReader<Joined>, ResMut<NextState<Screen>>),
    mut shown: Local<Option<(Roster, bool, [String; 4])>>,
) {
    let now = session.as_ref().map(|session| (session.roster, session.admitted, session.names.clone()));
    let before = std::mem::replace(&mut *shown, now.clone());
    session
        .into_iter()
        .for_each(|mut session| session.away = matches!(**screen, Screen::Pause | Screen::Settings));
    if joined.read().count() > 0 {
        next.set(Screen::Ride);
    } else if **screen == Screen::Lobby && before != now && party.is_empty()
        || **screen == Screen::Title && now.is_some()
        || before.is_some() && now.is_none() && !matches!(**screen, Screen::Title | Screen::Results)
    {
        next.set(Screen::Lobby);
    }
}

fn give_name(session: Option<ResMut<Session>>, settings: Res<Settings>, mut given: Local<Option<String>>) {
    let Some(mut session) = session.filter(|session| session.admitted) else { return *given = None };
    if given.as_ref() != Some(&settings.name) {
        session.send(&Up::Name(given.insert(settings.name.clone()).clone()));
    }
}

fn ask_for_name(world: &mut World) {
    let name = world.resource::<Settings>().name.clone();
    ask_for_text(world, &tr!("online-name"), (&name, true), |world, typed| {
        world.resource_mut::<Settings>().name = plain_name(&typed)
    });
}

pub(crate) fn tell(message: Up) -> impl Fn(&mut World) {
    move |world| {
        world.get_resource_mut::<Session>().into_iter().for_each(|mut session| session.send(&message))
    }
}

fn ask_for_link(world: &mut World) {
    ask_for_text(world, &tr!("online-join.question"), ("", true), |world, typed| {
        match Invite::parse(&typed) {
            Some(invite) => connect(world, invite),
            None => _ = world.write_message(Notice(tr!("online-not-a-link"))),
        }
    });
}

fn qr_code(link: &str) -> Option<Image> {
    let code = qrcodegen::QrCode::encode_text(link, qrcodegen::QrCodeEcc::Low).ok()?;
    let side = code.size() + 8;
    let pixel = |index: i32| {
        if code.get_module(index % side - 4, index / side - 4) { [0x1d, 0x1a, 0x1c, 255] } else { [255; 4] }
    };
    let size = Extent3d { width: side as u32, height: side as u32, depth_or_array_layers: 1 };
    let image = Image::new(
        size,
        TextureDimension::D2,
        (0..side * side).flat_map(pixel).collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    Some(Image { sampler: ImageSampler::nearest(), ..image })
}

fn doorway(world: &mut World, sheet: Entity) {
    let home = world.get_resource::<HomeRelay>().cloned();
    let host = move |world: &mut World| match &home {
        Some(relay) => connect(world, relay.0.clone()),
        #[cfg(not(target_family = "wasm"))]
        None => keshik_net::host_here(world),
        #[cfg(target_family = "wasm")]
        None => ask_for_link(world),
    };
    world
        .entity_mut(sheet)
        .with_child(wrapped(520.0, text(tr!("online.about"), 18.0, colours::INK)))
        .with_child(button(tr!("online-host"), host))
        .with_child(button(tr!("online-join"), ask_for_link))
        .with_child(chip(tr!("back"), go(Screen::Title)));
}

fn room(world: &mut World, sheet: Entity) {
    let session = world.resource::<Session>();
    let (link, roster, own, hosts) =
        (session.invite.link(), session.roster, session.seats(), session.is_host());
    let names = session.names.clone();
    let body = world.spawn((row(24.0), ChildOf(sheet))).id();
    if let Some(code) = qr_code(&link).map(|code| world.resource_mut::<Assets<Image>>().add(code)) {
        world.spawn((
            Node { width: px(220), height: px(220), ..default() },
            ImageNode::new(code),
            ChildOf(body),
        ));
    }
    let seats = world.spawn((Node { width: px(380), ..column(6.0) }, ChildOf(body))).id();
    for (player, connected) in
        Player::ALL.into_iter().zip(roster.seats).filter_map(|(player, seat)| Some((player, seat?)))
    {
        let remarks = [
            ("online-you", own.contains(&player)),
            ("online-is-host", player.index() == usize::from(roster.host)),
            ("online-dropped", !connected),
        ];
        let words: Vec<_> = [Some(names[player.index()].clone())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| player_name(player))]
        .into_iter()
        .chain(remarks.into_iter().filter(|(_, holds)| *holds).map(|(key, _)| tr!(key)))
        .collect();
        let swatch = (
            Node { width: px(18), height: px(18), border_radius: BorderRadius::MAX, ..default() },
            BackgroundColor(player.colour().into()),
        );
        let line = world
            .spawn((
                row(8.0),
                ChildOf(seats),
                children![swatch, heading(words.join(" · "), 21.0, colours::INK)],
            ))
            .id();
        if own.first() == Some(&player) {
            world.spawn((chip(tr!("online-name"), ask_for_name), ChildOf(line)));
        } else if own.last() == Some(&player) {
            world.spawn((chip(tr!("pause-leave"), tell(Up::Share(false))), ChildOf(line)));
        } else if hosts {
            world.spawn((chip(tr!("online-remove"), tell(Up::Remove(player.index() as u8))), ChildOf(line)));
        }
    }
    if !own.is_empty() && roster.seats.contains(&None) && !roster.running && (hosts || !roster.locked) {
        world.spawn((chip(tr!("online-share"), tell(Up::Share(true))), ChildOf(seats)));
    }
    let notes = [
        (roster.watchers > 0).then(|| tr!("online-watchers", count = roster.watchers)),
        (!hosts).then(|| tr!("online-waiting")),
    ];
    notes
        .into_iter()
        .flatten()
        .for_each(|note| _ = world.spawn((text(note, 17.0, colours::FADED), ChildOf(seats))));
    let broken = TextLayout::new(Justify::Center, LineBreak::AnyCharacter);
    world.spawn((text(link.clone(), 16.0, colours::INK), ChildOf(sheet))).insert(broken);
    let starts =
        world.spawn((Node { flex_wrap: FlexWrap::Wrap, row_gap: px(6), ..row(10.0) }, ChildOf(sheet))).id();
    if roster.running {
        world.spawn((button(tr!("ride-on"), tell(Up::Want)), ChildOf(starts)));
    }
    let choose = |world: &mut World| {
        world.resource_mut::<RidePlan>().once = None;
        go(Screen::RideSetup)(world);
    };
    let copy = move |world: &mut World| {
        let failed = world.resource_mut::<bevy::clipboard::Clipboard>().set_text(link.clone()).err();
        world.write_message(Notice(failed.map_or_else(|| tr!("online-copied"), |cause| cause.to_string())));
    };
    let foot = world.spawn((row(8.0), ChildOf(sheet), children![chip(tr!("online-copy"), copy)])).id();
    if hosts {
        world
            .entity_mut(starts)
            .with_child((button(tr!("choose-ride"), choose), keshik_theme::FirstFocus))
            .with_child(button(tr!("mode-battle"), crate::title::to_battle))
            .with_child(button(tr!("mode-campaign"), crate::campaign::turn_to(default())));
        if roster.opponents() != 0 {
            world.spawn((button(tr!("mode-versus"), crate::title::to_versus), ChildOf(starts)));
        }
        let caption = if roster.locked { tr!("online-unlock") } else { tr!("online-lock") };
        world.spawn((chip(caption, tell(Up::Lock(!roster.locked))), ChildOf(foot)));
    }
    world.spawn((chip(tr!("online-leave"), disconnect), ChildOf(foot)));
}

fn open(world: &mut World) {
    let sheet = world.spawn((panel(), children![heading(tr!("online"), 44.0, colours::LACQUER)])).id();
    let mut page = world.spawn((DespawnOnExit(Screen::Lobby), Menu::default(), dimmed()));
    let page = page.add_child(sheet).id();
    match world.get_resource::<Session>().map(|session| session.admitted) {
        Some(true) => room(world, sheet),
        Some(false) => {
            _ = world
                .entity_mut(sheet)
                .with_child(text(tr!("online-connecting"), 20.0, colours::INK))
                .with_child(chip(tr!("back"), disconnect))
        }
        None => doorway(world, sheet),
    }
    world.entity_mut(page).insert(OnBack::new(|world| {
        // A slip of the host's finger must not close the room on the others.
        let hosting = |session: &Session| {
            session.is_host() && session.roster.seats.iter().filter(|seat| **seat == Some(true)).count() > 1
        };
        if !world.get_resource::<Session>().is_some_and(hosting) {
            disconnect(world);
            go(Screen::Title)(world);
        }
    }));
}
