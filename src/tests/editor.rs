//! The editor, driven by pointer and keys.

use std::{f32::consts::TAU, fs, path::Path};

use bevy::{input::ButtonState, prelude::*, window::WindowCloseRequested};
use bevy_prototype_lyon::prelude::Shape;
use keshik_editor::Document;
use keshik_vector::{Art, Outline};

use super::player::Player;

pub(super) fn editor(home: Option<&Path>, frames_a_second: u32) -> Player {
    Player::of(home, frames_a_second, crate::desktop::art::edit)
}

const SQUARE: [Vec2; 4] =
    [Vec2::new(300.0, 200.0), Vec2::new(600.0, 200.0), Vec2::new(600.0, 450.0), Vec2::new(300.0, 450.0)];

fn draw_square(player: &mut Player) {
    player.tap(KeyCode::KeyP);
    SQUARE.iter().chain(&SQUARE[..1]).for_each(|corner| player.drag(&[*corner]));
}

fn corners(player: &Player) -> Vec<Vec2> {
    player.get::<Document>().art().unwrap().frames()[0]
        .first()
        .map_or(Vec::new(), |shape| shape.outline.clone())
}

fn shortcut(player: &mut Player, key: KeyCode) {
    player.key(KeyCode::ControlLeft, ButtonState::Pressed);
    player.tap(key);
    player.key(KeyCode::ControlLeft, ButtonState::Released);
    player.frames(1);
}

#[test]
fn every_shipped_art_file_saves_unchanged() {
    let content = crate::content();
    for name in content.names("art", "ron") {
        let source = content.source(&format!("art/{name}.ron")).unwrap();
        let saved = Document::new(&Art::parse(&source).unwrap(), None).art().unwrap().to_ron();
        assert!(saved == source.text(), "{name}");
    }
}

#[test]
fn a_corner_is_dragged_pulled_from_an_edge_and_dropped_back_to_erase_it() {
    let mut player = editor(None, 30);
    draw_square(&mut player);
    let square = corners(&player);
    let (edge, outside) = (Vec2::new(450.0, 200.0), Vec2::new(450.0, 120.0));
    player.drag(&[edge, outside]);
    let house = corners(&player);
    assert!(house.len() == 5 && house[1].y < square[0].y - 50.0, "{house:?}");
    player.drag(&[outside, edge + Vec2::X * 40.0]);
    assert_eq!(corners(&player), square);
    player.drag(&[SQUARE[2], SQUARE[2] + 60.0]);
    assert!(corners(&player)[2].cmpgt(square[2]).all() && corners(&player)[..2] == square[..2]);

    for (key, expected) in [(KeyCode::KeyZ, &square), (KeyCode::KeyZ, &house), (KeyCode::KeyY, &square)] {
        shortcut(&mut player, key);
        assert_eq!(&corners(&player), expected);
    }
}

#[test]
fn dragging_in_a_drawing_of_10_000_corners_tessellates_only_the_shape_that_changes() {
    #[derive(Resource, Default)]
    struct Tessellated(Vec<usize>);
    let ring = |at: u8| {
        (0..100u8).map(move |corner| {
            Vec2::new(f32::from(at % 10), f32::from(at / 10)) * 100.0
                + Vec2::from_angle(f32::from(corner) / 100.0 * TAU) * 80.0
        })
    };
    let art =
        Art::still((0..100).map(|at| Outline::new(Srgba::RED, ring(at).collect(), Vec::new())).collect());
    let mut player = editor(None, 30);
    let count = |shapes: Query<(), Changed<Shape>>, mut counts: ResMut<Tessellated>| {
        counts.0.push(shapes.iter().count())
    };
    player
        .app
        .insert_resource(Document::new(&art, None))
        .init_resource::<Tessellated>()
        .add_systems(Last, count);
    player.frames(3);
    player.tap(KeyCode::KeyF);
    assert_eq!(
        std::mem::take(&mut player.app.world_mut().resource_mut::<Tessellated>().0).iter().sum::<usize>(),
        100
    );
    player.drag(&[0.0, 20.0, 40.0, 60.0].map(|step| Vec2::new(500.0 + step, 300.0)));
    assert_ne!(player.get::<Document>().art().unwrap(), art);
    assert_eq!(player.get::<Tessellated>().0.iter().max(), Some(&1));
}

#[test]
fn unsaved_work_is_asked_about_on_closing_and_survives_a_kill() {
    let home = tempfile::tempdir().unwrap();
    let (mut player, file) = (editor(Some(home.path()), 30), home.path().join("art/yak.ron"));
    keshik_editor::open(player.app.world_mut(), &file).unwrap();
    draw_square(&mut player);
    let square = corners(&player);
    player.app.world_mut().write_message(WindowCloseRequested { window: player.window });
    player.wait(1.0);
    assert!(player.words().contains("Save the changes to yak.ron?") && player.app.should_exit().is_none());
    drop(player);

    let mut player = editor(Some(home.path()), 30);
    player.wait(1.0);
    player.press("Restore it");
    assert!(corners(&player) == square && !file.exists());
    shortcut(&mut player, KeyCode::KeyS);
    assert_eq!(fs::read_to_string(&file).unwrap(), player.get::<Document>().art().unwrap().to_ron());
    drop(player);
    assert!(!editor(Some(home.path()), 30).words().contains("Restore it"));
}

#[test]
fn undo_takes_back_a_corner_of_the_pen_and_closing_asks_about_its_shape() {
    let mut player = editor(None, 30);
    player.tap(KeyCode::KeyP);
    SQUARE.iter().for_each(|corner| player.drag(&[*corner]));
    shortcut(&mut player, KeyCode::KeyZ);
    player.app.world_mut().write_message(WindowCloseRequested { window: player.window });
    player.frames(3);
    assert!(corners(&player).len() == 3 && player.words().contains("Save the changes"));
}

#[test]
fn saving_packed_art_asks_for_a_file_that_keeps_everything() {
    let folder = tempfile::tempdir().unwrap();
    let (mut player, file) = (editor(None, 30), folder.path().join("yak.kart"));
    let packed = Art::still(Vec::new()).encode(keshik_vector::Format::Packed).unwrap();
    fs::write(&file, &packed).unwrap();
    keshik_editor::open(player.app.world_mut(), &file).unwrap();
    draw_square(&mut player);
    let take_suggestion = |request: keshik_theme::FileRequest| -> bevy::tasks::BoxedFuture<_> {
        Box::pin(async move { Some(request.folder.join(request.save_as?)) })
    };
    player.app.insert_resource(keshik_theme::FilePicker(Box::new(take_suggestion)));
    shortcut(&mut player, KeyCode::KeyS);
    (0..100_000).find(|_| {
        player.frames(1);
        file.with_extension("ron").exists()
    });
    assert_eq!(fs::read(&file).unwrap(), packed);
    assert_eq!(Art::open(&file.with_extension("ron")).unwrap().0.frames()[0][0].outline, corners(&player));
}
