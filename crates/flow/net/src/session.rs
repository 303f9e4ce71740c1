//! A place in a room: joining it, hearing from its relay, coming back after a drop, and leaving.

use std::collections::VecDeque;

use bevy::{math::DVec2, prelude::*};
use keshik_career::Company;
use keshik_protocol::{Down, Hello, Invite, Roster, Secret, Step, Up, VERSION, decode, encode, plain_name};
use keshik_replay::{Playback, Recorder, SIMULATION};
use keshik_run::{Driven, Outcome, Party, Player, PlayerInput, RunConfig};
use keshik_save::{Notice, Stored};
use keshik_text::tr;
use serde::{Deserialize, Serialize};

use crate::{link::Link, lockstep};

/// A link that drops is tried again this many times, this many seconds apart.
const RETRIES: (u8, f32) = (8, 1.5);
/// The most steps that are kept waiting. A machine that is further behind starts again from a state.
const BACKLOG: usize = 2400;
/// The rooms whose tokens are kept.
const REMEMBERED: usize = 16;

/// The token of the player's seat in each of their latest rooms.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tokens(Vec<(String, Secret)>);

impl Stored for Tokens {
    const NAME: &'static str = "seats";
    const VERSION: u32 = 1;
    const BACKED_UP: bool = false;
}

/// While this exists, no room is opened or joined beyond this machine.
#[derive(Resource, Clone, Copy, Debug)]
pub struct LoopbackOnly;

/// The room's run is now in the world.
#[derive(Message, Clone, Copy, Debug)]
pub struct Joined;

/// A player points at a place.
#[derive(Message, Clone, Copy, Debug)]
pub struct Pinged(pub Player, pub DVec2);

/// How a session has gone.
#[derive(Clone, Debug, Default)]
pub struct Statistics {
    /// For each desync, the parts of the state that differed.
    pub desyncs: Vec<Vec<String>>,
    /// The longest that the run has stood still for want of a step, in seconds.
    pub longest_wait: f32,
    /// The bytes sent and received, apart from states.
    pub bytes: u64,
    /// The steps that have come.
    pub steps: u64,
    /// The bytes of the latest state.
    pub state_bytes: usize,
}

/// While this exists, the player is in a room, or on the way into one.
#[derive(Resource)]
pub struct Session {
    /// Where the room is.
    pub invite: Invite,
    /// Who is in it.
    pub roster: Roster,
    /// The player's seat, unless they only watch.
    pub seat: Option<Player>,
    /// What the player in each seat is called, if they have said.
    pub names: [String; 4],
    /// Whether the relay has let them in.
    pub admitted: bool,
    /// Whether a menu is up, so that a bot rides for them.
    pub away: bool,
    /// No step is taken from this tick on.
    pub last_tick: u32,
    /// How it has gone.
    pub statistics: Statistics,
    link: Link,
    /// The tries that are left, and when the next is due.
    retries: (u8, Option<f32>),
    #[cfg(not(target_family = "wasm"))]
    _relay: Option<keshik_relay::Embedded>,
    /// The steps that the run in the world has had, if it is the room's.
    pub(crate) taken: Option<u32>,
    pub(crate) steps: VecDeque<(u32, Step)>,
    /// The steps after which the state has been asked for.
    pub(crate) owed: Vec<u32>,
    pub(crate) offered: bool,
    pub(crate) desynced: bool,
    pub(crate) was_away: bool,
    /// What each player held on the last step, and what each at this screen has sent for the steps that have yet to come back.
    pub(crate) held: [PlayerInput; 4],
    pub(crate) sent: [VecDeque<PlayerInput>; 4],
    /// The steps that an input takes to come back, and the one that is being timed.
    pub(crate) lag: f32,
    pub(crate) probe: Option<(u64, u32)>,
    /// The ticks since a choice was sent, and the second of the latest step.
    pub(crate) choosing: [u32; 4],
    pub(crate) stepped: Option<f32>,
}

impl Session {
    /// Tells the relay something.
    pub fn send(&mut self, message: &Up) {
        let bytes = encode(message);
        self.statistics.bytes +=
            if matches!(message, Up::State(..) | Up::Start(..)) { 0 } else { bytes.len() as u64 };
        self.link.send(bytes);
    }

    /// Whether this player starts the room's runs.
    pub fn is_host(&self) -> bool {
        self.admitted && self.seat.is_some_and(|seat| seat.index() == usize::from(self.roster.host))
    }

    /// The players at this screen.
    pub fn seats(&self) -> Vec<Player> {
        let seats = self.seat.into_iter().flat_map(|own| self.roster.at_screen(own.into()));
        seats.filter_map(|seat| seat.try_into().ok()).collect()
    }

    /// Whether the run in the world is the room's.
    pub fn is_riding(&self) -> bool {
        self.taken.is_some()
    }
}

fn dial(invite: &Invite, tokens: &Tokens) -> Link {
    let (link, token) = (
        Link::open(invite.socket()),
        tokens.0.iter().find(|(known, _)| *known == invite.link()).map(|(_, token)| *token),
    );
    link.send(encode(&Hello { version: VERSION, simulation: SIMULATION, room: invite.room, token }));
    link
}

/// Joins the invite's room, or opens one on its relay if it names none.
pub fn connect(world: &mut World, invite: Invite) {
    let local =
        invite.address.parse::<std::net::SocketAddr>().is_ok_and(|address| address.ip().is_loopback());
    if !local && world.contains_resource::<LoopbackOnly>() {
        world.write_message(Notice(tr!("online-not-a-link")));
        return;
    }
    disconnect(world);
    world.insert_resource(Session {
        link: dial(&invite, world.resource()),
        invite,
        roster: default(),
        seat: None,
        names: default(),
        admitted: false,
        away: false,
        last_tick: u32::MAX,
        statistics: default(),
        retries: (0, None),
        #[cfg(not(target_family = "wasm"))]
        _relay: None,
        taken: None,
        steps: default(),
        owed: Vec::new(),
        offered: false,
        desynced: false,
        was_away: false,
        held: default(),
        sent: default(),
        lag: 0.0,
        probe: None,
        choosing: [u32::MAX; 4],
        stepped: None,
    });
}

/// Opens a room on a relay within this program, which the local network can reach for as long as the session lasts.
#[cfg(not(target_family = "wasm"))]
pub fn host_here(world: &mut World) {
    use std::net::{IpAddr, Ipv4Addr};

    // Home networks use 192.168, where containers and tunnels use the other private ranges. No public address is opened.
    let addresses =
        if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(if_addrs::Interface::is_oper_up);
    let private = addresses.filter_map(|interface| {
        if let IpAddr::V4(own) = interface.ip() { own.is_private().then_some(own) } else { None }
    });
    let own = private
        .filter(|_| !world.contains_resource::<LoopbackOnly>())
        .max_by_key(|own| [172, 10, 192].iter().position(|first| *first == own.octets()[0]))
        .unwrap_or(Ipv4Addr::LOCALHOST);
    match keshik_relay::Embedded::start(keshik_relay::Options {
        listen: (own, 0).into(),
        site: None,
        rooms: 1,
    }) {
        Ok(relay) => {
            connect(world, Invite { address: relay.address.to_string(), secure: false, room: None });
            world.resource_mut::<Session>()._relay = Some(relay);
        }
        Err(cause) => _ = world.write_message(Notice(tr!("online-unreachable", cause = cause.to_string()))),
    }
}

/// Leaves the room. The run stays in the world.
pub fn disconnect(world: &mut World) {
    world.remove_resource::<Session>();
    world.remove_resource::<Driven>();
    world.remove_resource::<Company>();
    world.resource_mut::<Party>().viewers = None;
}

fn hear(world: &mut World, session: &mut Session, message: Down) -> Result<(), String> {
    match message {
        Down::Refused(why) => return Err(tr!(format!("refused-{why:?}").to_lowercase())),
        Down::Welcome(room, seat) => {
            (session.invite.room, session.admitted, session.retries, session.was_away) =
                (Some(room), true, (RETRIES.0, None), false);
            session.seat = seat.and_then(|(seat, _)| Player::ALL.get(usize::from(seat)).copied());
            let (link, tokens) = (session.invite.link(), &mut world.resource_mut::<Tokens>().into_inner().0);
            tokens.retain(|(known, _)| *known != link);
            tokens.splice(..0, seat.map(|(_, token)| (link, token)));
            tokens.truncate(REMEMBERED);
            // This can come in the first frame, when a change is taken for the loading.
            world.resource::<keshik_save::SaveDir>().queue(world.resource::<Tokens>().clone());
        }
        Down::Roster(roster) => {
            session.roster = roster;
            let players = roster.seats.iter().rposition(Option::is_some).map_or(1, |last| last + 1);
            world.insert_resource(Company { players, opponents: roster.opponents() });
        }
        Down::Name(seat, name) => {
            session.names.get_mut(usize::from(seat)).into_iter().for_each(|own| *own = plain_name(&name))
        }
        Down::Step(number, step) => {
            session.statistics.steps += 1;
            session.steps.push_back((number, step));
            if session.steps.len() > BACKLOG {
                session.steps.clear();
                [Up::Dismount, Up::Want].iter().for_each(|message| session.send(message));
            }
        }
        Down::Give(step) => session.owed.extend((session.owed.len() < 16).then_some(step)),
        Down::State(step, bytes) => lockstep::load(world, session, step, &bytes)?,
        Down::Desync => session.desynced = true,
        Down::Ping(seat, place) => {
            let pinged = Player::ALL
                .get(usize::from(seat))
                .map(|player| Pinged(*player, IVec2::from(place).as_dvec2()));
            world.write_message_batch(pinged);
        }
    }
    Ok(())
}

fn converse(world: &mut World, session: &mut Session) -> Result<(), String> {
    let now = world.resource::<Time<Real>>().elapsed_secs();
    if session.retries.1.take_if(|due| now >= *due).is_some() {
        session.link = dial(&session.invite, world.resource());
    }
    while session.retries.1.is_none() {
        match session.link.poll() {
            Ok(None) => break,
            Ok(Some(bytes)) => {
                let message = decode(&bytes).ok_or_else(|| tr!("refused-version"))?;
                session.statistics.bytes +=
                    if matches!(message, Down::State(..)) { 0 } else { bytes.len() as u64 };
                hear(world, session, message)?;
            }
            Err(cause) if session.retries.0 == 0 => return Err(tr!("online-unreachable", cause = cause)),
            Err(_) => {
                (session.retries, session.admitted) = ((session.retries.0 - 1, Some(now + RETRIES.1)), false)
            }
        }
    }
    // A run that is over plays itself out on each machine.
    let over = *world.resource::<Outcome>() != Outcome::Running;
    let live = !world.resource::<Party>().is_empty() && !world.contains_resource::<Playback>() && !over;
    if live {
        world.insert_resource(Driven)
    } else {
        world.remove_resource::<Driven>();
    }
    let fresh =
        live && world.resource::<RunConfig>().apart && world.resource::<keshik_run::Clock>().tick() == 0;
    if session.is_riding() && !live {
        session.taken = None;
        session.steps.clear();
        session.send(&Up::Dismount);
    } else if fresh && session.is_host() && session.taken != Some(0) && !session.offered {
        let start = Up::Start(
            world.resource::<Party>().everyone().count() as u8,
            Recorder::to_send(world).to_bytes(),
        );
        (session.offered, session.taken) = (true, None);
        session.send(&start);
    }
    world.resource_mut::<Party>().viewers = (!world.contains_resource::<Playback>()).then(|| session.seats());
    Ok(())
}

/// A session that ends leaves its run saved, and says why.
pub(crate) fn listen(world: &mut World) {
    if let Err(cause) = world.resource_scope(|world, mut session: Mut<Session>| converse(world, &mut session))
    {
        disconnect(world);
        // There are no saves where there is only the simulation.
        if world.contains_resource::<keshik_career::Records>() {
            keshik_career::save_run(world);
        }
        world.write_message(Notice(cause));
    }
}
