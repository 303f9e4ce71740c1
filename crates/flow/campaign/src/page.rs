//! The chronicle as one HTML page, which needs no other file.

use std::f32::consts::TAU;

use bevy::prelude::*;
use html_escape::encode_text as text;
use keshik_text::tr;

use crate::{Campaign, Entry};

const STYLE: &str = "body{max-width:44em;margin:2em auto;padding:0 1em;background:#efe6cf;color:#1d1a1c;\
    font:1.05em/1.5 Georgia,serif}h1,h2{color:#8c1c13}svg{width:100%;background:#d9c98c}small{color:#6b5a48}";

fn points(places: impl Iterator<Item = Vec2>) -> String {
    places.map(|at| format!("{:.0},{:.0} ", at.x * 1000.0, at.y * 1000.0)).collect()
}

impl Campaign {
    /// The route, the battles and the officers' fates.
    pub fn page(&self) -> String {
        let angles = (0..120u8).map(|step| f32::from(step) / 120.0 * TAU);
        let sea = points(angles.map(|angle| 0.5 + Vec2::from_angle(angle) * self.atlas.shore(angle)));
        let places = || self.route.iter().map(|index| self.atlas.place(*index));
        let marks = places().map(|place| {
            let Vec2 { x, y } = (place.at * 1000.0).round();
            format!(
                "<circle cx='{x}' cy='{y}' r='8'/><text x='{x}' y='{y}' dy='-14'>{}</text>",
                text(&place.name)
            )
        });
        let week = |entries: &[&Entry]| {
            let told = entries.iter().map(|entry| {
                let words = text(&entry.words()).into_owned();
                if entry.key == "turning" { format!(" <b>{words}</b>") } else { format!(" {words}") }
            });
            let week = tr!("campaign-week", week = entries[0].week);
            format!("<p><small>{}</small>{}</p>\n", text(&week), told.collect::<String>())
        };
        let act = |entries: &[&Entry]| {
            let weeks: String = entries.chunk_by(|a, b| a.week == b.week).map(week).collect();
            format!("<h2>{}</h2>\n{weeks}", text(&tr!("campaign-act", act = entries[0].act.max(1))))
        };
        let officers = self.officers.iter().map(|officer| {
            let deeds = officer
                .deeds
                .iter()
                .chain(&officer.fate)
                .map(|deed| format!("<li>{}</li>", text(&deed.words())));
            let gift = tr!(format!("trait-{}", officer.gift));
            format!(
                "<h3>{} <small>{} · {}</small></h3><ul>{}</ul>\n",
                text(&officer.name),
                text(&officer.title()),
                text(&gift),
                deeds.collect::<String>()
            )
        });
        format!(
            "<!doctype html>\n<meta charset='utf-8'><meta name='viewport' content='width=device-width'>\n\
             <title>{title}</title><style>{STYLE}</style>\n<h1>{title}</h1>\n\
             <svg viewBox='-40 0 1080 1000' text-anchor='middle' font-size='22'><polygon points='{sea}' fill='#6fa3b0'/>\
             <polyline points='{route}' fill='none' stroke='#8c1c13' stroke-width='5'/>{marks}</svg>\n\
             {lines}<h2>{roll}</h2>\n{officers}",
            title = text(&tr!("campaign-chronicle")),
            route = points(places().map(|place| place.at)),
            marks = marks.collect::<String>(),
            lines = self.story().chunk_by(|a, b| a.act == b.act).map(act).collect::<String>(),
            roll = text(&tr!("campaign-officers")),
            officers = officers.collect::<String>(),
        )
    }
}
