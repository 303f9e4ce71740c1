//! One room: its seats, its clock and its checks. It has no socket and no timer, so it can be tested by itself.

use std::collections::{BTreeMap, VecDeque};

use axum::body::Bytes;
use keshik_protocol::{
    Down, HASHED, HELD, Refusal, Roster, SEATS, Secret, Step, Up, WATCHERS, encode, plain_name,
};
use tokio::sync::mpsc::Sender;

/// A bot rides for a player whose latest hash is this many steps old.
const PATIENCE: u32 = 180;
/// The steps that a state may take to come, before another player is asked for it.
const GIVING: u32 = 600;
/// The steps between two states for one connection, and between two of its pings.
const WANTING: u32 = 120;
const PINGING: u32 = 20;
/// The most taps that wait for their steps.
const TAPS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Standing {
    /// It is not in the run.
    Idle,
    /// It waits for the state after this many steps from that connection, unless it has yet to be asked for.
    Waiting(Option<(u32, u64)>),
    Riding,
}

#[derive(Debug)]
struct Member {
    out: Sender<Bytes>,
    seat: Option<u8>,
    standing: Standing,
    /// The step of its latest hash, and the clock at its latest state and ping.
    heard: u32,
    served: Option<u32>,
    pinged: Option<u32>,
    away: bool,
}

/// A seat that has an owner.
#[derive(Debug)]
struct Seat {
    /// The seat whose connection speaks for it. Only one that speaks for itself has a token.
    screen: u8,
    token: Option<Secret>,
    name: String,
    held: u64,
    taps: VecDeque<u64>,
}

impl Seat {
    fn new(screen: u8, token: Option<Secret>) -> Self {
        Self { screen, token, name: String::new(), held: 0, taps: VecDeque::new() }
    }
}

/// The players who share a run.
#[derive(Debug, Default)]
pub(crate) struct Room {
    simulation: u32,
    /// By connection. A member that is dropped closes its connection.
    members: BTreeMap<u64, Member>,
    seats: [Option<Seat>; SEATS],
    locked: bool,
    /// The steps that the run has had, while there is one, and its players.
    steps: Option<u32>,
    players: u8,
    clock: u32,
    /// By step, what each connection has reported.
    hashes: BTreeMap<u32, BTreeMap<u64, u64>>,
    told: Option<Roster>,
}

impl Room {
    pub(crate) fn new(simulation: u32) -> Self {
        Self { simulation, ..Self::default() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// Nobody is waited for: a connection that has let its queue fill is dropped.
    fn send(&mut self, message: &Down, to: impl Fn(u64, &Member) -> bool) {
        let bytes = Bytes::from(encode(message));
        self.members.retain(|id, member| !to(*id, member) || member.out.try_send(bytes.clone()).is_ok());
    }

    fn expel(&mut self, seat: u8, why: Refusal) {
        self.send(&Down::Refused(why), |_, member| member.seat == Some(seat));
        self.members.retain(|_, member| member.seat != Some(seat));
    }

    /// Lets a connection in: to the seat of its token, or else to a free one with the `fresh` token, or else to watch.
    pub(crate) fn admit(
        &mut self,
        (id, out): (u64, Sender<Bytes>),
        (name, fresh): (Secret, Secret),
        simulation: u32,
        token: Option<Secret>,
    ) -> Result<(), Refusal> {
        let owns =
            |seat: &Option<Seat>| token.is_some() && seat.as_ref().is_some_and(|seat| seat.token == token);
        let own = self.seats.iter().position(owns);
        let seat = own.or(self.seats.iter().position(Option::is_none));
        if simulation != self.simulation {
            return Err(Refusal::Version);
        } else if own.is_none() && self.locked {
            return Err(Refusal::Locked);
        } else if seat.is_none() && usize::from(self.roster().watchers) >= WATCHERS {
            return Err(Refusal::Full);
        }
        let granted = seat.and_then(|seat| {
            Some((
                seat as u8,
                self.seats[seat].get_or_insert_with(|| Seat::new(seat as u8, Some(fresh))).token?,
            ))
        });
        let seat = granted.map(|(seat, _)| seat);
        seat.into_iter().for_each(|seat| self.expel(seat, Refusal::Replaced));
        let standing = if self.steps.is_some() { Standing::Waiting(None) } else { Standing::Idle };

        self.members
            .insert(id, Member { out, seat, standing, heard: 0, served: None, pinged: None, away: false });
        self.send(&Down::Welcome(name, granted), |other, _| other == id);
        let names =
            self.seats.each_ref().map(|seat| seat.as_ref().map(|seat| seat.name.clone()).unwrap_or_default());
        (0..).zip(names).for_each(|(seat, name)| self.send(&Down::Name(seat, name), |_, _| true));
        self.told = None;
        Ok(())
    }

    pub(crate) fn leave(&mut self, id: u64) {
        self.members.remove(&id);
    }

    fn roster(&self) -> Roster {
        let seated = || self.members.values().filter_map(|member| member.seat);
        Roster {
            seats: self
                .seats
                .each_ref()
                .map(|seat| seat.as_ref().map(|seat| seated().any(|own| own == seat.screen))),
            screens: self.seats.each_ref().map(|seat| seat.as_ref().map_or(0, |seat| seat.screen)),
            watchers: (self.members.len() - seated().count()) as u8,
            host: seated().min().unwrap_or(0),
            locked: self.locked,
            running: self.steps.is_some(),
        }
    }

    /// Acts on a message. A connection speaks only for its own seat.
    pub(crate) fn hear(&mut self, id: u64, message: Up) {
        let (host, now, clock) = (self.roster().host, self.steps.unwrap_or(0), self.clock);
        let Some(member) = self.members.get_mut(&id) else { return };
        let (seat, hosts) = (member.seat, member.seat == Some(host));
        match message {
            Up::Input(number, bits) => {
                let own = self.seats.get_mut(usize::from(number)).and_then(Option::as_mut);
                if let Some(own) = own.filter(|own| Some(own.screen) == seat) {
                    own.held = bits & HELD;
                    own.taps.extend((bits & !HELD != 0 && own.taps.len() < TAPS).then_some(bits));
                }
            }
            Up::Share(more) if !more || hosts || !self.locked => {
                seat.into_iter().for_each(|seat| self.share(seat, more))
            }
            Up::Name(name) => seat.into_iter().for_each(|seat| self.rename(seat, plain_name(&name))),
            Up::Hash(step, hash)
                if member.standing == Standing::Riding && step <= now && step.is_multiple_of(HASHED) =>
            {
                member.heard = step;
                if seat.is_some() && now - step < PATIENCE * 10 {
                    self.hashes.entry(step).or_default().insert(id, hash);
                }
            }
            Up::Start(players, recording) if hosts => {
                (self.steps, self.players) = (Some(0), players.min(SEATS as u8));
                self.hashes.clear();
                for member in self.members.values_mut() {
                    (member.standing, member.heard) = (Standing::Riding, 0);
                }
                self.seats
                    .iter_mut()
                    .flatten()
                    .for_each(|seat| (seat.held, seat.taps) = (0, VecDeque::new()));
                self.send(&Down::State(0, recording), |_, _| true);
            }
            Up::Want if member.standing == Standing::Idle && self.steps.is_some() => {
                member.standing = Standing::Waiting(None)
            }
            Up::State(step, recording) => {
                let asked = |member: &Member| member.standing == Standing::Waiting(Some((step, id)));
                self.send(&Down::State(step, recording), |_, member| asked(member));
                self.members
                    .values_mut()
                    .filter(|member| asked(member))
                    .for_each(|member| member.standing = Standing::Riding);
            }
            Up::Dismount => member.standing = Standing::Idle,
            Up::Away(away) => member.away = away,
            Up::Ping(place) if member.pinged.is_none_or(|last| clock.wrapping_sub(last) >= PINGING) => {
                member.pinged = Some(clock);
                seat.into_iter().for_each(|seat| self.send(&Down::Ping(seat, place), |_, _| true));
            }
            Up::Lock(locked) if hosts => self.locked = locked,
            Up::Remove(other) if hosts && other != host && usize::from(other) < SEATS => {
                (self.seats[usize::from(other)], self.locked) = (None, true);
                self.seats.iter_mut().for_each(|seat| _ = seat.take_if(|seat| seat.screen == other));
                self.expel(other, Refusal::Removed);
            }
            _ => {}
        }
    }

    /// Gives a screen one more seat, or takes back the last that it was given.
    fn share(&mut self, screen: u8, more: bool) {
        let shared = |seat: &Option<Seat>| {
            seat.as_ref().is_some_and(|seat| seat.screen == screen && seat.token.is_none())
        };
        let seat = if more {
            self.seats.iter().position(Option::is_none)
        } else {
            self.seats.iter().rposition(shared)
        };
        if let Some(seat) = seat {
            self.seats[seat] = more.then(|| Seat::new(screen, None));
            self.send(&Down::Name(seat as u8, String::new()), |_, _| true);
        }
    }

    fn rename(&mut self, number: u8, name: String) {
        if let Some(seat) = self.seats[usize::from(number)].as_mut().filter(|seat| seat.name != name) {
            seat.name.clone_from(&name);
            self.send(&Down::Name(number, name), |_, _| true);
        }
    }

    /// Compares each hash once all have given it, or it is too late for them. The most who agree are right, and of two
    /// halves that with the host.
    fn compare(&mut self, now: u32) {
        let riding = self
            .members
            .values()
            .filter(|member| member.standing == Standing::Riding && member.seat.is_some())
            .count();
        let due: Vec<_> =
            self.hashes.extract_if(.., |step, all| all.len() >= riding || now - step > PATIENCE).collect();
        for (_, all) in due {
            let seat = |id: &u64| {
                self.members.get(id).and_then(|member| member.seat).map_or(-9, |seat| -i16::from(seat))
            };
            let backing =
                |(id, hash): &(&u64, &u64)| (all.values().filter(|other| other == hash).count(), seat(id));
            let right = all.iter().max_by_key(backing).map(|(_, hash)| *hash);
            for (&id, _) in all.iter().filter(|(_, hash)| Some(**hash) != right) {
                let Some(member) =
                    self.members.get_mut(&id).filter(|member| member.standing == Standing::Riding)
                else {
                    continue;
                };
                member.standing = Standing::Waiting(None);
                self.hashes.values_mut().for_each(|later| _ = later.remove(&id));
                self.send(&Down::Desync, |other, _| other == id);
            }
        }
    }

    /// Asks for the state on behalf of those who wait, of the player who is least behind.
    fn fetch(&mut self, now: u32) {
        let riding = self.members.iter().filter(|(_, member)| member.standing == Standing::Riding);
        let Some(donor) =
            riding.max_by_key(|(_, member)| (member.seat.is_some(), member.heard)).map(|(id, _)| *id)
        else {
            self.members.values_mut().for_each(|member| member.standing = Standing::Idle);
            return self.steps = None;
        };
        let mut asked = false;
        for member in self.members.values_mut() {
            let rested = member.served.is_none_or(|last| self.clock.wrapping_sub(last) >= WANTING);
            if matches!(member.standing, Standing::Waiting(since) if rested && since.is_none_or(|(step, _)| now - step > GIVING))
            {
                (member.standing, member.served, asked) =
                    (Standing::Waiting(Some((now, donor))), Some(self.clock), true);
            }
        }
        if asked {
            self.send(&Down::Give(now), |id, _| id == donor);
        }
    }

    /// A sixtieth of a second.
    pub(crate) fn tick(&mut self) {
        self.clock = self.clock.wrapping_add(1);
        self.steps.into_iter().for_each(|now| self.compare(now));
        self.steps.into_iter().for_each(|now| self.fetch(now));
        if let Some(now) = self.steps {
            let mut step = Step::default();
            for (number, seat) in
                (0u8..).zip(&mut self.seats).filter_map(|(number, seat)| Some((number, seat.as_mut()?)))
            {
                let riding = |member: &&Member| {
                    member.standing == Standing::Riding && member.seat == Some(seat.screen)
                };
                let Some(member) = self.members.values().find(riding) else { continue };
                let input = seat.taps.pop_front().unwrap_or(seat.held);
                // A late player's steering is repeated, until a bot takes over. A tap of one who is away still counts.
                let present = now - member.heard < PATIENCE && (!member.away || input & !HELD != 0);
                (step.inputs[usize::from(number)], self.players) =
                    (present.then_some(input), self.players.max(number + 1));
            }
            step.players = self.players;
            self.send(&Down::Step(now, step), |_, member| member.standing != Standing::Idle);
            self.steps = now.checked_add(1);
        }
        let roster = self.roster();
        if self.told.replace(roster) != Some(roster) {
            self.send(&Down::Roster(roster), |_, _| true);
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::mpsc::{Receiver, channel};

    use super::*;

    struct Table(Room, Vec<Receiver<Bytes>>);

    impl Table {
        fn of(players: u8) -> Self {
            let mut table = Self(Room::new(3), Vec::new());
            (0..players).for_each(|_| table.join(None).unwrap());
            table.0.hear(0, Up::Start(players, vec![7]));
            table
        }

        fn join(&mut self, token: Option<Secret>) -> Result<(), Refusal> {
            let ((out, inbox), id) = (channel(1000), self.1.len());
            self.1.push(inbox);
            self.0.admit((id as u64, out), ([0; 16], [id as u8; 16]), 3, token)
        }

        fn after(&mut self, ticks: u32, id: usize) -> Vec<Down> {
            (0..ticks).for_each(|_| self.0.tick());
            std::iter::from_fn(|| keshik_protocol::decode(&self.1[id].try_recv().ok()?)).collect()
        }

        fn inputs(&mut self, ticks: u32, seat: usize) -> Vec<Option<u64>> {
            let input =
                |message| if let Down::Step(_, step) = message { Some(step.inputs[seat]) } else { None };
            self.after(ticks, 0).into_iter().filter_map(input).collect()
        }
    }

    #[test]
    fn steering_is_repeated_each_tap_comes_once_and_a_silent_player_gets_a_bot() {
        let (mut table, tap) = (Table::of(2), 1 << 32);
        [tap | 5, tap | 6, 9].into_iter().for_each(|bits| table.0.hear(1, Up::Input(1, bits)));
        assert_eq!(table.inputs(4, 1), [tap | 5, tap | 6, 9, 9].map(Some));
        assert_eq!(table.inputs(PATIENCE, 1).last(), Some(&None));
        table.0.hear(1, Up::Hash(180, 0));
        assert_eq!((table.inputs(1, 1), table.inputs(1, 0)), (vec![Some(9)], vec![None]));
    }

    #[test]
    fn a_seat_needs_its_token_and_only_the_host_rules_the_room() {
        let mut table = Table::of(4);
        table.0.leave(1);
        table.join(Some([99; 16])).unwrap();
        assert!(table.after(0, 4).contains(&Down::Welcome([0; 16], None)));
        [Up::Lock(true), Up::Remove(0), Up::Start(1, Vec::new()), Up::Input(1, 5)]
            .into_iter()
            .for_each(|message| table.0.hear(4, message));
        assert!(!table.0.locked && table.0.players == 4 && table.inputs(1, 1) == [None]);
        table.0.hear(0, Up::Remove(2));
        assert!(table.after(0, 2).contains(&Down::Refused(Refusal::Removed)));
        assert_eq!([table.join(Some([2; 16])), table.join(Some([1; 16]))], [Err(Refusal::Locked), Ok(())]);
        assert!(table.after(0, 6).contains(&Down::Welcome([0; 16], Some((1, [1; 16])))));
    }

    #[test]
    fn a_room_holds_four_and_eight_who_watch_of_one_simulation() {
        let mut table = Table::of(12);
        assert_eq!(table.join(None), Err(Refusal::Full));
        assert_eq!(table.0.admit((99, channel(1).0), ([0; 16], [0; 16]), 2, None), Err(Refusal::Version));
    }

    #[test]
    fn the_odd_one_out_is_given_a_state_by_another_and_nobody_else_can_give_one() {
        let mut table = Table::of(3);
        table.after(61, 0);
        [(0, 666), (1, 5), (2, 5)].into_iter().for_each(|(id, hash)| table.0.hear(id, Up::Hash(60, hash)));
        assert!(table.after(1, 0).contains(&Down::Desync) && table.after(0, 2).contains(&Down::Give(61)));
        [(1, 1), (2, 2)].into_iter().for_each(|(id, byte)| table.0.hear(id, Up::State(61, vec![byte])));
        assert_eq!(table.after(0, 0), [Down::State(61, vec![2])]);
    }

    #[test]
    fn a_screen_speaks_for_those_who_share_it_and_for_nobody_else() {
        let mut table = Table::of(2);
        [
            (1, Up::Share(true)),
            (1, Up::Input(2, 7)),
            (0, Up::Input(2, 8)),
            (1, Up::Input(0, 9)),
            (1, Up::Name("Sa\nran".into())),
        ]
        .into_iter()
        .for_each(|(id, message)| table.0.hear(id, message));
        assert!(table.after(0, 0).contains(&Down::Name(1, "Saran".into())));
        assert_eq!([table.inputs(1, 2), table.inputs(1, 0)], [[Some(7)], [Some(0)]]);
        table.0.leave(1);
        assert_eq!(table.inputs(1, 2), [None]);
        table.join(Some([1; 16])).unwrap();
        assert_eq!(table.0.roster().at_screen(1).collect::<Vec<_>>(), [1, 2]);
        table.0.hear(0, Up::Remove(1));
        assert_eq!(table.0.roster().seats, [Some(true), None, None, None]);
    }

    #[test]
    fn the_others_go_on_when_the_host_leaves_or_one_stops_reading() {
        let mut table = Table::of(3);
        table.0.leave(0);
        let steps: usize = (0..12).map(|_| table.after(100, 1).len()).sum();
        assert!(steps > 1200 && table.0.roster().host == 1 && table.0.roster().seats[2] == Some(false));
    }
}
