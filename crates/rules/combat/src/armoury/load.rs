//! Reads the armoury's files, and checks what they name.

use std::sync::Arc;

use bevy::prelude::*;
use keshik_content::{Content, ContentError, References, Source};
use keshik_run::Stat;
use keshik_text::fill;
use serde::de::DeserializeOwned;
use toml::Spanned;

use super::{Armoury, Numbers, Passive, RecipeData, RiderRules, TriggerData, WeaponRules, find, keys};
use crate::recipe::{Parts, RecipeReader, Recipes};

/// The tables of a file. Those of the game's own that no longer `fit` what a mod has made of the rest are left out.
fn gather<T: DeserializeOwned>(
    content: &Content,
    name: &str,
    fits: impl Fn(&Source, &T) -> bool,
    mut finish: impl FnMut(&Source, &str, &mut T) -> Result<(), ContentError>,
) -> Result<Vec<(String, T)>, ContentError> {
    let source = content.source(&format!("{name}.toml"))?;
    let mut all = source.listed::<T>()?;
    if all.iter().any(|(_, item)| fits(&source, item)) {
        all.retain(|(_, item)| fits(&source, item));
    }
    all.iter_mut().try_for_each(|(key, item)| finish(&source, key, item))?;
    Ok(all)
}

/// Reads something that holds recipes, and notes the art that they name and whatever in them would do nothing.
fn read<T>(
    reader: &mut RecipeReader,
    (source, art): (&Source, &mut References),
    data: &RecipeData,
    read: impl FnOnce(&mut RecipeReader, toml::Value) -> Result<T, String>,
) -> Result<T, ContentError> {
    let made =
        read(reader, data.get_ref().clone()).map_err(|cause| source.fault_at(data.span().start, cause))?;
    reader.art.drain(..).for_each(|name| art.note(source, &Spanned::new(data.span(), name)));
    reader.slips.drain(..).for_each(|cause| source.slip_at(data.span().start, cause));
    Ok(made)
}

fn check_count<'a>(source: &Source, at: usize, levels: impl IntoIterator<Item = &'a Numbers>) {
    if levels.into_iter().any(|numbers| numbers.count == 0) {
        source.slip_at(at, "a `count` of 0 strikes nobody; make it at least 1");
    }
}

impl Armoury {
    /// Reads the files, with the game's own parts, and notes the art that they name.
    ///
    /// # Errors
    /// When one is wrong, or names a part, a passive or a weapon that there is not.
    pub fn load(content: &Content, art: &mut References) -> Result<Self, ContentError> {
        Self::load_with(content, art, &Parts::default())
    }

    /// The same, with these parts.
    ///
    /// # Errors
    /// As for [`load`](Self::load).
    pub fn load_with(content: &Content, art: &mut References, parts: &Parts) -> Result<Self, ContentError> {
        let mut recipes = Recipes::with_arrows(parts);
        let mut passives = |kind: &str| {
            gather(
                content,
                &format!("{kind}s"),
                |_, _| true,
                |source, key, passive: &mut Passive| {
                    art.note(source, &passive.icon);
                    if [Stat::Levels, Stat::Riders].into_iter().any(|stat| passive.boosts.of(stat) != 0.0)
                        && passive.rarity.is_some() | (kind == "passive")
                    {
                        source.slip_at(passive.icon.span().start, format!("`levels` and `riders` count only at the start of a ride, so `{key}` cannot give them"));
                    }
                    let key = format!("{kind}-{key}");
                    fill(&mut passive.name, &key, &key);
                    fill(&mut passive.about, &format!("{key}.about"), "");
                    let reader = &mut RecipeReader::new(parts, &mut recipes, &key);
                    let changes = passive
                        .change_data
                        .iter()
                        .map(|data| read(reader, (source, art), data, |r, data| r.change(data)));
                    passive.changes = Arc::new(changes.collect::<Result<_, _>>()?);
                    for TriggerData { numbers, recipe } in &passive.trigger_data {
                        check_count(source, recipe.span().start, [numbers]);
                        passive
                            .triggers
                            .push((read(reader, (source, art), recipe, |r, data| r.recipe(data))?, *numbers));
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
        let evolves = |source: &Source, weapon: &WeaponRules| {
            source.is_users(weapon.evolution.needs.span().start)
                || find(&passives, weapon.evolution.needs.get_ref()).is_some()
        };
        let weapons = gather(content, "weapons", evolves, |source, key, weapon: &mut WeaponRules| {
            art.note(source, &weapon.icon);
            check_count(
                source,
                weapon.icon.span().start,
                weapon.levels.iter().chain([&weapon.evolution.numbers]),
            );
            let needs = &mut weapon.evolution.needs;
            *needs.get_mut() = passives[source.refer(needs, "passive", keys(&passives))?].0.clone();
            let styled = weapon.style.map(|style| Spanned::new(weapon.icon.span(), style.recipe()));
            let Some(first) = weapon.recipe.clone().or(styled) else {
                return Err(
                    source.fault_at(weapon.icon.span().start, format!("the weapon `{key}` needs a `recipe`"))
                );
            };

            let key = format!("weapon-{key}");
            let reader = &mut RecipeReader::new(parts, &mut recipes, &key);
            for data in [&first, weapon.evolution.recipe.as_ref().unwrap_or(&first)] {
                let recipe = read(reader, (source, art), data, |r, data| r.recipe(data))?;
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

        let armed = |source: &Source, rider: &RiderRules| {
            source.is_users(rider.weapon.span().start) || find(&weapons, rider.weapon.get_ref()).is_some()
        };
        let riders = gather(content, "riders", armed, |source, key, rider: &mut RiderRules| {
            rider.mount.iter().chain(&rider.portrait).for_each(|name| art.note(source, name));
            rider.figure.iter().for_each(|name| art.note_with(source, name, Some("shoulder")));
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
