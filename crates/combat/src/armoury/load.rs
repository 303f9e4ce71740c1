//! Reads the armoury's files, and checks what they name.

use std::sync::Arc;

use bevy::prelude::*;
use keshik_core::{
    Stat,
    content::{Content, ContentError, Source},
};
use keshik_stage::Gallery;
use keshik_text::fill;
use serde::de::DeserializeOwned;
use toml::Spanned;

use super::{Armoury, Passive, RecipeData, Rider, TriggerData, Weapon, find, keys};
use crate::{
    Style,
    recipe::{Cookbook, Parts, RecipeReader},
};

/// The tables of `NAME.toml`, of `more-NAME.toml` and of each `NAME/*.toml`. One in the folder replaces an earlier of
/// its key. `more-NAME.toml` gives way to a mod: it replaces nothing, and what `fits` refuses of it is left out.
fn gather<T: DeserializeOwned>(
    content: &Content,
    name: &str,
    fits: impl Fn(&T) -> bool,
    mut finish: impl FnMut(&Source, &str, &mut T) -> Result<(), ContentError>,
) -> Result<Vec<(String, T)>, ContentError> {
    let (mut all, more) = (Vec::<(String, T)>::new(), format!("more-{name}.toml"));
    let optional = [format!("{name}.toml"), more.clone()].into_iter().filter(|path| {
        matches!(path.as_str(), "weapons.toml" | "passives.toml" | "riders.toml")
            || content.files().any(|(known, _)| known == path)
    });
    for path in optional.chain(content.names(name, "toml").map(|file| format!("{name}/{file}.toml"))) {
        let source = content.source(&path)?;
        for (key, mut item) in source.listed()? {
            if path == more && (find(&all, &key).is_some() || !fits(&item) && !content.is_overridden(&path)) {
                continue;
            }
            finish(&source, &key, &mut item)?;
            match all.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(&key)) {
                Some((_, earlier)) => *earlier = item,
                None => all.push((key, item)),
            }
        }
    }
    Ok(all)
}

/// Reads something that holds recipes, and checks the art that they name.
fn read<T>(
    reader: &mut RecipeReader,
    (source, gallery): (&Source, &Gallery),
    data: &RecipeData,
    read: impl FnOnce(&mut RecipeReader, toml::Value) -> Result<T, String>,
) -> Result<T, ContentError> {
    let made =
        read(reader, data.get_ref().clone()).map_err(|cause| source.fault_at(data.span().start, cause))?;
    reader.art.drain(..).try_for_each(|art| gallery.check(source, &Spanned::new(data.span(), art)))?;
    Ok(made)
}

impl Armoury {
    /// Reads the files, with the game's own parts.
    ///
    /// # Errors
    /// When one is wrong, or names a part, a picture, a passive or a weapon that there is not.
    pub fn load(content: &Content, gallery: &Gallery) -> Result<Self, ContentError> {
        Self::load_with(content, gallery, &Parts::default())
    }

    /// The same, with these parts.
    ///
    /// # Errors
    /// As for [`load`](Self::load).
    pub fn load_with(content: &Content, gallery: &Gallery, parts: &Parts) -> Result<Self, ContentError> {
        let mut recipes = Cookbook::with_arrows(parts);
        let mut passives = |kind: &str| {
            gather(
                content,
                &format!("{kind}s"),
                |_| true,
                |source, key, passive: &mut Passive| {
                    gallery.check(source, &passive.icon)?;
                    if [Stat::Levels, Stat::Riders].into_iter().any(|stat| passive.boosts.of(stat) != 0.0)
                        && passive.rarity.is_some() | (kind == "passive")
                    {
                        source.slip_at(passive.icon.span().start, format!("`levels` and `riders` count only at the start of a ride, so `{key}` cannot give them"));
                    }
                    let (key, files) = (format!("{kind}-{key}"), (source, gallery));
                    fill(&mut passive.name, &key, &key);
                    fill(&mut passive.about, &format!("{key}.about"), "");
                    let reader = &mut RecipeReader::new(parts, &mut recipes, &key);
                    let changes = passive
                        .change_data
                        .iter()
                        .map(|data| read(reader, files, data, |r, data| r.change(data)));
                    passive.changes = Arc::new(changes.collect::<Result<_, _>>()?);
                    for TriggerData { numbers, recipe } in &passive.trigger_data {
                        passive
                            .triggers
                            .push((read(reader, files, recipe, |r, data| r.recipe(data))?, *numbers));
                    }
                    if passive.with.is_empty() && passive.triggers.is_empty() {
                        passive.with = passive.changes.iter().map(|change| change.has.clone()).collect();
                    }
                    passive.parts = std::mem::take(&mut reader.named);
                    let unknown = passive.with.iter().find_map(|part| reader.check(part).err());
                    unknown.map_or(Ok(()), |cause| Err(source.fault_at(passive.icon.span().start, cause)))
                },
            )
        };
        let (passives, relics) = (passives("passive")?, passives("relic")?);
        let evolves = |weapon: &Weapon| find(&passives, weapon.evolution.needs.get_ref()).is_some();
        let weapons = gather(content, "weapons", evolves, |source, key, weapon: &mut Weapon| {
            gallery.check(source, &weapon.icon)?;
            let needs = &mut weapon.evolution.needs;
            *needs.get_mut() = passives[source.refer(needs, "passive", keys(&passives))?].0.clone();
            let styled = weapon.style.map(|style| Spanned::new(weapon.icon.span(), style.recipe()));
            let Some(first) = weapon.recipe.clone().or(styled) else {
                return Err(
                    source.fault_at(weapon.icon.span().start, format!("the weapon `{key}` needs a `recipe`"))
                );
            };
            weapon.style = weapon.style.or(Style::named(key));
            let key = format!("weapon-{key}");
            let reader = &mut RecipeReader::new(parts, &mut recipes, &key);
            for data in [&first, weapon.evolution.recipe.as_ref().unwrap_or(&first)] {
                let recipe = read(reader, (source, gallery), data, |r, data| r.recipe(data))?;
                weapon.recipes.push((recipe, std::mem::take(&mut reader.named)));
            }
            fill(&mut weapon.name, &key, &key);
            fill(&mut weapon.about, &format!("{key}.about"), "");
            fill(&mut weapon.counts, &format!("{key}.counts"), &keshik_text::tr!("offer-count"));
            fill(&mut weapon.evolution.name, &format!("{key}.evolution"), &weapon.name);
            let about =
                if weapon.evolution.recipe.is_some() { format!("{key}.evolved") } else { String::new() };
            fill(&mut weapon.evolution.about, &about, &weapon.about);
            Ok(())
        })?;
        // A skeleton of `mounts.toml` is not in the gallery until the stage has drawn it.
        let skeletons: toml::Table =
            if content.has("mounts.toml") { content.source("mounts.toml")?.toml()? } else { default() };
        let armed = |rider: &Rider| find(&weapons, rider.weapon.get_ref()).is_some();
        let riders =
            gather(content, "riders", armed, |source, key, rider: &mut Rider| {
                let drawn = rider.mount.as_ref().filter(|mount| !skeletons.contains_key(mount.get_ref()));
                [rider.figure.as_ref(), drawn, rider.portrait.as_ref()]
                    .into_iter()
                    .flatten()
                    .try_for_each(|art| gallery.check(source, art))?;
                if let Some(figure) = rider.figure.as_ref().filter(|art| {
                    gallery.get(art.get_ref()).and_then(|art| art.anchor(0, "shoulder")).is_none()
                }) {
                    return Err(source.fault_at(
                        figure.span().start,
                        "a figure's first frame needs a shape tagged `shoulder`",
                    ));
                }
                if let Some(relic) = &mut rider.relic {
                    *relic.get_mut() = relics[source.refer(relic, "relic", keys(&relics))?].0.clone();
                }
                *rider.weapon.get_mut() =
                    weapons[source.refer(&rider.weapon, "weapon", keys(&weapons))?].0.clone();
                fill(&mut rider.name, &format!("rider-{key}"), key);
                fill(&mut rider.about, &format!("rider-{key}.about"), "");
                Ok(())
            })?;
        Ok(Self { rules: content.source("combat.toml")?.toml()?, recipes, weapons, passives, relics, riders })
    }
}
