//! Sends this player's input, and takes the steps that come back.

use bevy::{platform::time::Instant, prelude::*};
use keshik_bot::Bot;
use keshik_protocol::{HASHED, HELD, Step, Up};
use keshik_replay::{Recorder, Replay};
use keshik_run::{
    Clock, Outcome, Party, Paused, PerPlayer, Player, PlayerInput, Refresh, Snapshot, Steer, advance,
    state_hash,
};
use keshik_save::SaveDir;
use keshik_text::tr;

use crate::{Joined, Session};

/// This many steps are kept in hand, so that one which is a little late does not show.
const BUFFER: usize = 3;
/// The seconds of one tick that catching up may take.
const CATCHING_UP: f32 = 0.012;
/// The ticks after a choice in which no other is sent, since the first has yet to come back.
const CHOOSING: u32 = 20;
/// The most inputs that are remembered.
pub(crate) const MOST_LAG: usize = 30;

fn inputs(world: &mut World) -> [PlayerInput; 4] {
    let (mut all, mut players) =
        ([PlayerInput::default(); 4], world.query::<(&Player, &PerPlayer<PlayerInput>)>());
    players.iter(world).for_each(|(player, input)| all[player.index()] = input.0);
    all
}

fn set_inputs(world: &mut World, all: [PlayerInput; 4]) {
    let mut players = world.query::<(&Player, &mut PerPlayer<PlayerInput>)>();
    players.iter_mut(world).for_each(|(player, mut input)| input.0 = all[player.index()]);
}

/// What a bot would do in each saddle, if it held these.
fn steered(world: &mut World, held: [PlayerInput; 4], bot: Bot) -> [PlayerInput; 4] {
    let own = world.remove_resource::<Bot>();
    set_inputs(world, held);
    world.insert_resource(bot);
    world.run_schedule(Steer);
    world.remove_resource::<Bot>();
    own.into_iter().for_each(|own| world.insert_resource(own));
    inputs(world)
}

/// One step. Every machine works out the bots' part alike. A choice takes no tick, so it is carried out first.
fn take(world: &mut World, session: &mut Session, step: Step) {
    let paused = std::mem::take(&mut world.resource_mut::<Paused>().0);
    world.run_schedule(Refresh);
    let party = world.resource::<Party>().clone();
    let mut all = session.held;
    if party.everyone().any(|member| step.inputs[member.player.index()].is_none() || member.prompt.is_some())
    {
        all = steered(world, all, Bot::Skilled);
    }
    let mut choices = [None; 4];
    for member in party.everyone() {
        let (seat, given) =
            (member.player.index(), step.inputs[member.player.index()].map(PlayerInput::from_bits));
        choices[seat] = given.unwrap_or(all[seat]).choice.filter(|_| member.prompt.is_some());
        // A bot holds the reins of a player who is choosing.
        all[seat] = given.filter(|_| member.prompt.is_none()).unwrap_or(all[seat]);
        // The relay says who has a seat, and a bot keeps that of one who leaves.
        let joins = seat == 0 && usize::from(step.players) > party.everyone().count();
        (all[seat].choice, all[seat].join, all[seat].leave) = (None, joins, false);
    }
    session.held = all.map(PlayerInput::without_taps);
    if choices.iter().any(Option::is_some) {
        let mut choosing = session.held;
        choosing.iter_mut().zip(choices).for_each(|(input, choice)| input.choice = choice);
        set_inputs(world, choosing);
        advance(world);
        world.run_schedule(Refresh);
    }
    set_inputs(world, all);
    advance(world);
    world.insert_resource(Paused(paused));
}

/// Takes the next step if it has come, and tells whether it had.
fn take_next(world: &mut World, session: &mut Session) -> bool {
    let Some(taken) = session.taken else { return false };
    if session.owed.extract_if(.., |owed| *owed <= taken).any(|owed| owed == taken) {
        set_inputs(world, session.held);
        let state = Up::State(taken, Recorder::to_send(world).to_bytes());
        session.send(&state);
    }
    let due = world.resource::<Clock>().tick() < session.last_tick
        && *world.resource::<Outcome>() == Outcome::Running;
    let Some((_, step)) = session.steps.pop_front_if(|(number, _)| due && *number == taken) else {
        return false;
    };
    take(world, session, step);
    session.taken = Some(taken + 1);
    let own = session.seat.and_then(|seat| step.inputs[seat.index()]);
    if let Some((_, ticks)) = session.probe.take_if(|(bits, _)| own.is_some_and(|own| own & HELD == *bits)) {
        session.lag = session.lag.lerp(ticks as f32, 0.3);
    }
    if (taken + 1).is_multiple_of(HASHED) {
        session.send(&Up::Hash(taken + 1, state_hash(world)));
    }
    true
}

/// Puts the room's state in the world. After a desync, both states are kept in the player's folder.
pub(crate) fn load(world: &mut World, session: &mut Session, step: u32, bytes: &[u8]) -> Result<(), String> {
    let unreadable = |cause: String| tr!("online-unreadable", cause = cause);
    let replay = Replay::from_bytes(bytes).map_err(|cause| unreadable(cause.to_string()))?;
    let own = (std::mem::take(&mut session.desynced) && step > 0).then(|| {
        while session.taken < Some(step) && take_next(world, session) {}
        Snapshot::take(world)
    });
    let going_on = session.is_riding() && step > 0;
    keshik_career::join_run(world, replay).map_err(unreadable)?;
    if let Some(own) = own {
        let right = Snapshot::take(world);
        let parts: Vec<_> = own.differences(&right).collect();
        warn!("the run had parted from the others' by step {step}, in: {}", parts.join(", "));
        let both = serde_json::json!({ "step": step, "differing": parts, "own": own, "right": right });
        world.resource::<SaveDir>().queue_file("desync.json", Some(both.to_string().into_bytes()));
        session.statistics.desyncs.push(parts);
    }
    // The steps of a new run follow its state, and those of an old one may have come before it.
    session.steps.retain(|(number, _)| step > 0 && *number >= step);
    session.owed.clear();
    (session.taken, session.held, session.offered, session.stepped) =
        (Some(step), inputs(world), false, None);
    session.sent = default();
    session.statistics.state_bytes = bytes.len();
    world.write_message_batch((!going_on).then_some(Joined));
    Ok(())
}

fn send_input(session: &mut Session, player: Player, mut input: PlayerInput) {
    if std::mem::take(&mut input.join) {
        session.send(&Up::Share(true));
    }
    let (seat, choosing) = (player.index(), &mut session.choosing[player.index()]);
    *choosing = choosing.saturating_add(1);
    input.choice = input.choice.filter(|_| *choosing > CHOOSING);
    *choosing *= u32::from(input.choice.is_none());
    let bits = input.to_bits();
    if session.sent[seat].back().map(|before| before.to_bits()) != Some(bits) {
        session.send(&Up::Input(player.into(), bits));
        session.probe = session.probe.or((session.seat == Some(player)).then_some((bits & HELD, 0)));
    }
    let sent = &mut session.sent[seat];
    sent.push_back(input.without_taps());
    sent.drain(..sent.len().saturating_sub(MOST_LAG));
}

fn send_inputs(world: &mut World, session: &mut Session, wanted: [PlayerInput; 4]) {
    session.seats().into_iter().for_each(|seat| send_input(session, seat, wanted[seat.index()]));
    session.probe =
        session.probe.map(|(bits, ticks)| (bits, ticks + 1)).filter(|(_, ticks)| *ticks as usize <= MOST_LAG);
    let away = session.away && !world.contains_resource::<Bot>();
    if std::mem::replace(&mut session.was_away, away) != away {
        session.send(&Up::Away(away));
    }
}

#[expect(clippy::disallowed_methods, reason = "the stopwatch is outside the simulation")]
pub(crate) fn follow(world: &mut World) {
    world.resource_scope(|world, mut session: Mut<Session>| {
        let (session, start) = (&mut *session, Instant::now());
        if !session.is_riding() || world.resource::<Party>().is_empty() {
            return;
        }
        let mut wanted = inputs(world);
        if let Some(&bot) = world.get_resource::<Bot>() {
            world.run_schedule(Refresh);
            wanted = steered(world, wanted, bot);
        }
        send_inputs(world, session, wanted);
        let now = world.resource::<Time<Real>>().elapsed_secs();
        let waited = session.stepped.filter(|_| session.steps.is_empty()).map_or(0.0, |since| now - since);
        session.statistics.longest_wait = session.statistics.longest_wait.max(waited);
        // A run that has parted waits, so that it can be compared with the state that is coming.
        while !session.desynced && take_next(world, session) {
            session.stepped = Some(now);
            if session.steps.len() <= BUFFER || start.elapsed().as_secs_f32() > CATCHING_UP {
                break;
            }
        }
        let mut shown = session.held;
        session
            .seats()
            .into_iter()
            .for_each(|seat| shown[seat.index()] = wanted[seat.index()].without_taps());
        set_inputs(world, shown);
    });
}
