//! Who holds which device.

use bevy::prelude::*;

use crate::{Action, Controls, Device, KeySet};

/// The first seat has changed devices when another steers after its own has rested for this many seconds.
const REST: f32 = 1.5;

/// The device of each seat at this screen, counted from 0. The first has every device that no other has.
#[derive(Resource, Debug, Default)]
pub struct Seats {
    partners: [Option<Device>; 3],
    /// What the first steers with, and when it last did.
    first: Option<(Device, f32)>,
}

impl Seats {
    /// The seat that holds this device.
    pub fn holder(&self, device: Device) -> usize {
        self.partners.iter().position(|held| *held == Some(device)).map_or(0, |seat| seat + 1)
    }

    /// What this seat steers with, if it has anything.
    pub fn device(&self, seat: usize) -> Option<Device> {
        match seat.checked_sub(1) {
            Some(seat) => *self.partners.get(seat)?,
            None => Some(self.first.map_or(Device::Keys(KeySet::Left), |(device, _)| device)),
        }
    }

    /// The player in this seat has left, and those after them move up. The first seat has whatever nobody else holds.
    pub fn vacate(&mut self, seat: usize) {
        if let Some(moved) = self.partners.get_mut(seat.saturating_sub(1)..).filter(|moved| !moved.is_empty())
        {
            let freed = moved[0].take();
            moved.rotate_left(1);
            self.first = if seat == 0 { freed.map(|device| (device, 0.0)) } else { self.first };
        }
    }

    fn is_free(&self, device: Device) -> bool {
        self.holder(device) == 0 && self.device(0) != Some(device)
    }

    /// Gives devices to this many seats beside the first. If it is `open`, tells whether one more has just joined.
    pub fn deal(&mut self, controls: &Controls, taken: usize, open: bool, now: f32) -> bool {
        for (seat, held) in self.partners.iter_mut().enumerate() {
            held.take_if(|_| seat >= taken);
        }
        // Seats that have no device, as after a saved ride is continued, get the pads and then the arrows.
        for seat in 0..taken.min(self.partners.len()) {
            let spare = controls
                .0
                .iter()
                .rev()
                .map(|(device, _)| *device)
                .find(|device| self.is_free(*device) && *device != Device::Keys(KeySet::Left));
            self.partners[seat] = self.partners[seat].or(spare);
        }
        // A pad that drops out keeps its seat, since it comes back as the same device. Another can take that seat over.
        let unplugged = |held: &Option<Device>| {
            held.is_some_and(|held| controls.0.iter().all(|(device, _)| *device != held))
        };
        // Some drivers show one pad twice, and then both press at once.
        let twins = controls
            .0
            .iter()
            .filter(|(device, pressed)| matches!(device, Device::Pad(_)) && pressed.tapped(Action::Join))
            .count()
            > 1;
        let mut joined = false;
        for &(device, pressed) in &controls.0 {
            if self.holder(device) != 0 {
                continue;
            }
            // A lone player's pad spurs with the same button, so a pad joins only beside another device.
            let joins = pressed.tapped(Action::Join)
                && match device {
                    Device::Keys(set) => set == KeySet::Right,
                    Device::Pad(_) => self.first.is_some() && self.is_free(device) && !twins,
                };
            if let Some(seat) = self.partners.iter().position(unplugged).filter(|_| joins) {
                self.partners[seat] = Some(device);
            } else if joins && open && !joined && taken < self.partners.len() {
                self.partners[taken] = Some(device);
                self.first.take_if(|(held, _)| *held == device);
                joined = true;
            } else if pressed.direction() != Vec2::ZERO
                && self.first.is_none_or(|(held, since)| held == device || now - since > REST)
            {
                self.first = Some((device, now));
            }
        }
        joined
    }
}
