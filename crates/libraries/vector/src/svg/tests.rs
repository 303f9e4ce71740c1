//! Imported pictures against resvg's own, and the round trip.

use bevy::prelude::*;
use keshik_content::Source;
use resvg::{tiny_skia, usvg};

use super::{export, import};
use crate::Art;

fn page(body: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="2in" height="144pt" viewBox="-10 -10 120 120">{body}</svg>"#
    )
}

fn read(svg: &str) -> Result<(Art, Vec<String>), String> {
    import(&Source::new("a.svg", svg.as_bytes()).unwrap()).map_err(|fault| fault.to_string())
}

#[test]
fn an_imported_picture_is_the_one_that_a_renderer_of_svg_draws() {
    for body in [
        r#"<path d="M0 0L90 9L40 90M5 5" fill="teal"/><ellipse cx="70" cy="70" rx="30" ry="12" fill="red" fill-opacity=".5"/>"#,
        r#"<path d="M10 50A40 25 30 1 1 80 80Q50 120 30 70C0 90 0 60 10 50"/><rect x="60" width="40" height="30" rx="9" fill="gold"/>"#,
        r#"<path d="M0 0H50V50H0ZM10 10H40V40H10Z"/><path fill-rule="evenodd" d="M50 50H99V99H50ZM60 60H90V90H60Z"/><path d="M75 0L90 45L55 17H95L60 45Z"/>"#,
        r#"<style>.a{fill:#c33}g>.b{fill:navy}</style><g transform="rotate(20 50 50)"><g transform="skewX(15) scale(.7 1)"><rect class="a" width="70" height="40"/><circle class="b" cx="50" cy="70" r="25"/></g></g>"#,
        r##"<symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></symbol><use xlink:href="#s" width="50" height="50" fill="red"/><use href="#s" x="50" y="40" width="40" height="60" opacity=".6"/>"##,
        r#"<polyline points="5,90 30,10 60,80 95,20" fill="none" stroke="purple" stroke-width="12" stroke-linejoin="round" stroke-opacity=".7"/><circle cx="50" cy="50" r="45" fill="none" stroke="black" stroke-width="5"/><path d="M0 99H99V0" fill="none" stroke="red" stroke-width="4" stroke-dasharray="14 6"/>"#,
        r#"<clipPath id="c"><circle cx="50" cy="50" r="40"/></clipPath><g clip-path="url(#c)"><path d="M0 0H100V60H60V30H40V99H0Z" fill="green" stroke="red" stroke-width="6" paint-order="stroke"/></g>"#,
    ] {
        let (art, warnings) = read(&page(body)).unwrap();
        assert_eq!((art.page().unwrap().size(), warnings), (Vec2::splat(192.0), vec![]), "{body}");
        let mut expected = tiny_skia::Pixmap::new(192, 192).unwrap();
        resvg::render(
            &usvg::Tree::from_str(&page(body), &default(), &default()).unwrap(),
            default(),
            &mut expected.as_mut(),
        );
        let drawn = art.paint(0, 1.0, UVec2::splat(192), art.hot_spot()).pixels;
        let differs = |(ours, theirs): &(&[u8; 4], &[u8; 4])| {
            let ours = ours.map(|part| (u16::from(part) * u16::from(ours[3]) / 255) as u8);
            (0..3).any(|part| ours[part].abs_diff(theirs[part]) > 90)
        };
        let pairs = || drawn.iter().zip(expected.data().as_chunks::<4>().0);
        let wrong = pairs().filter(|pair| differs(pair) || pair.0[3].abs_diff(pair.1[3]) > 90).count();
        assert!(
            wrong < 20 && pairs().filter(|pair| pair.1[3] > 0).count() > 3000,
            "{wrong} pixels differ in {body}"
        );
    }
}

#[test]
fn frames_tags_corners_and_the_hot_spot_survive_the_round_trip() {
    let ron = include_str!("../../samples/art-v1.ron")
        .replace("\"saddle\"", r#""<a href=\"x\">&""#)
        .replace("    ],\n)", "[]])");
    let art = Art::parse(&Source::new("a.ron", ron.as_bytes()).unwrap()).unwrap();
    let (back, warnings) = read(&export(&art)).unwrap();
    assert_eq!((back.frames(), back.hot_spot(), warnings), (art.frames(), art.hot_spot(), vec![]));
    assert_eq!(export(&back), export(&art));
}

#[test]
fn a_drawing_from_elsewhere_stands_on_the_middle_of_its_foot() {
    let (art, _) = read(&page(r#"<rect x="10" y="20" width="40" height="30"/>"#)).unwrap();
    assert_eq!(art.hot_spot().to_array(), [64.0, 96.0], "the page has 1.6 pixels to the unit, from -10");
}

#[test]
fn what_cannot_be_kept_is_named() {
    let body = r##"<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
        <filter id="f"><feGaussianBlur stdDeviation="2"/></filter><mask id="m"><rect width="9" height="9" fill="white"/></mask>
        <rect width="50" height="50" fill="url(#g)" filter="url(#f)" mask="url(#m)"/><text>Hi</text>
        <image href="other.svg" width="9" height="9"/><use href="other.svg#a"/>"##;
    let (art, warnings) = read(&page(body)).unwrap();
    assert_eq!(art.frames()[0].len(), 1);
    for loss in ["gradients", "filters", "masks", "text", "images", "other files"] {
        assert!(warnings.iter().any(|warning| warning.contains(loss)), "{loss} in {warnings:?}");
    }
}

#[test]
fn a_file_past_the_limits_is_refused_with_the_limit() {
    let doubling: String = (1..60)
        .map(|n| format!(r##"<g id="a{n}"><use href="#a{0}"/><use href="#a{0}"/></g>"##, n - 1))
        .collect();
    for (body, limit) in [
        (format!(r#"<path id="a0" d="M0 0H9V9"/>{doubling}"#), "200000 elements"),
        ("<g>".repeat(50_000) + &"</g>".repeat(50_000), "200 deep"),
        (r#"<path d="M0 0C1e30 0 5 1e30 9 9"/>"#.into(), "within 100000"),
        (format!(r#"<path d="M0 0{}"/>"#, "L1 1L0 1".repeat(150_000)), "200000 corners"),
        ("<g>".into(), "not SVG"),
    ] {
        assert!(read(&page(&body)).unwrap_err().contains(limit), "{limit}");
    }
}

#[test]
fn the_colours_and_names_of_other_editors_are_understood() {
    let (art, warnings) = read(&page(
        r#"<rect width="9" height="9" style="fill: light-dark(rgb(58, 125, 68), rgb(1, 2, 3));"/>"#,
    ))
    .unwrap();
    assert_eq!((art.frames()[0][0].colour.to_hex(), warnings), ("#3A7D44".into(), vec![]));
    let frame = |name: &str, shape: &str| {
        format!(
            r#"<g id="{name}"><rect xmlns:serif="http://www.serif.com/" {shape} width="9" height="9"/></g>"#
        )
    };
    let (art, _) = read(&page(
        &(frame("frame_x5F_1", r#"id="saddle""#)
            + &frame("frame_x5F_2", r#"id="saddle1" serif:id="saddle""#)),
    ))
    .unwrap();
    assert_eq!(art.frames().iter().map(|shapes| &*shapes[0].tag).collect::<Vec<_>>(), ["saddle"; 2]);
    assert!(
        read(&page(&(frame("frame-1", "") + &frame("frame-1 copy", "")))).unwrap().1[0]
            .contains("is no frame")
    );
}
