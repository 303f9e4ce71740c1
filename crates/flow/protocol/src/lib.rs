//! What the players and the relay say to each other. Each message is one binary WebSocket message, in `postcard`.
//!
//! ```text
//!  player ── Hello, Input, Hash ──► relay ── Welcome, Roster, Step ──► every player
//!  player ── Want ──► relay ── Give ──► another ── State ──► relay ── State ──► the first
//! ```

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The version of these messages. It is the first byte of a [`Hello`], whatever else changes.
pub const VERSION: u8 = 1;
/// The seats in a room.
pub const SEATS: usize = 4;
/// The most who can watch.
pub const WATCHERS: usize = 8;
/// The most bytes in a message.
pub const LARGEST: usize = 8 << 20;
/// Players compare a hash once in this many steps.
pub const HASHED: u32 = 60;
/// The bits of an input that are held down. Any other is part of a tap, which is delivered once.
pub const HELD: u64 = 0x0400_0004_ffff_ffff;

/// Sixteen random bytes from the relay: the name of a room, or the right to a seat.
pub type Secret = [u8; 16];

/// The first message of a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    /// The sender's [`VERSION`].
    pub version: u8,
    /// The version of its simulation.
    pub simulation: u32,
    /// The room to join. Without one, a new room is opened.
    pub room: Option<Secret>,
    /// The token of a seat that it has had there.
    pub token: Option<Secret>,
}

/// From a player to the relay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Up {
    /// The input of one of its seats, whenever that changes.
    Input(u8, u64),
    /// The hash of its state after this many steps.
    Hash(u32, u64),
    /// The host begins a run for this many players, from this recording.
    Start(u8, Vec<u8>),
    /// It wants to join the run that is going on.
    Want,
    /// The answer to [`Down::Give`].
    State(u32, Vec<u8>),
    /// It has left the run, and stays in the room.
    Dismount,
    /// Whether a bot is to ride for it meanwhile.
    Away(bool),
    /// Everyone should look at this place.
    Ping([i32; 2]),
    /// The host keeps newcomers out, or lets them in.
    Lock(bool),
    /// The host removes whoever has this seat, and locks the room.
    Remove(u8),
    /// One more player sits down at its screen, or the last to do so gets up.
    Share(bool),
    /// What its player is called.
    Name(String),
}

/// Why a connection is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The protocol or the simulation is another version.
    Version,
    /// There is no such room.
    Unknown,
    /// The room, or the relay, is full.
    Full,
    /// The room is locked.
    Locked,
    /// The host has removed this player.
    Removed,
    /// Another connection has taken this seat with its token.
    Replaced,
    /// It sent too much, or nonsense.
    Flood,
}

/// Who is in a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    /// For each seat that has an owner, whether they are connected.
    pub seats: [Option<bool>; SEATS],
    /// For each, the seat whose screen it is at. That is itself, unless it shares one.
    pub screens: [u8; SEATS],
    /// How many watch.
    pub watchers: u8,
    /// The host's seat.
    pub host: u8,
    /// Whether newcomers are kept out.
    pub locked: bool,
    /// Whether a run is going on.
    pub running: bool,
}

impl Roster {
    /// The seats at the screen of this one, beginning with itself.
    pub fn at_screen(&self, own: u8) -> impl Iterator<Item = u8> {
        let shares = move |seat: &u8| {
            *seat != own
                && self.seats[usize::from(*seat)].is_some()
                && self.screens[usize::from(*seat)] == own
        };
        [own].into_iter().chain((0..SEATS as u8).filter(shares))
    }

    /// A bit for each seat that is against the host's in a battle between players. The screens take sides in turn, and
    /// so would whoever came to the empty seats.
    pub fn opponents(&self) -> u8 {
        let screen = |seat: usize| {
            self.seats[seat]
                .map_or((2, seat as u8), |_| (u8::from(self.screens[seat] != self.host), self.screens[seat]))
        };
        let screens: std::collections::BTreeSet<_> = (0..SEATS).map(screen).collect();
        (0..SEATS).map(|seat| (screens.range(..screen(seat)).count() as u8 % 2) << seat).sum()
    }
}

/// A name as the others see it: one line of at most 20 letters, with nothing that turns the text round.
pub fn plain_name(name: &str) -> String {
    let shown = |letter: &char| {
        !letter.is_control() && !matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    name.trim_start().chars().take(20).filter(shown).collect::<String>().trim().to_owned()
}

/// A sixtieth of a second of everyone's input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// How many players the run should have.
    pub players: u8,
    /// Each seat's input. A bot rides for one that has none.
    pub inputs: [Option<u64>; SEATS],
}

/// From the relay to a player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Down {
    /// The connection is about to close. It is first, so that any version can read it.
    Refused(Refusal),
    /// The room, and the seat and its token unless this connection only watches.
    Welcome(Secret, Option<(u8, Secret)>),
    /// Who is there now.
    Roster(Roster),
    /// The step that follows this many.
    Step(u32, Step),
    /// Send the state as it is after this many steps.
    Give(u32),
    /// A recording that ends with the state after this many steps.
    State(u32, Vec<u8>),
    /// This player's hash was not the others'. A state follows.
    Desync,
    /// The player in this seat points at a place.
    Ping(u8, [i32; 2]),
    /// What the player in this seat is called.
    Name(u8, String),
}

/// A message's bytes.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("a message is plain data")
}

/// The message that these bytes are, if they are exactly one and not too large.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (message, rest) =
        postcard::take_from_bytes(Some(bytes).filter(|bytes| bytes.len() <= LARGEST)?).ok()?;
    rest.is_empty().then_some(message)
}

/// Where a room is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    /// The relay's host, port and any path.
    pub address: String,
    /// Whether it is reached by TLS.
    pub secure: bool,
    /// The room, unless one is yet to be opened.
    pub room: Option<Secret>,
}

impl Invite {
    /// Reads an invite, or a relay's address. It may begin with `http`, `https`, `ws` or `wss`, or with none of them.
    pub fn parse(text: &str) -> Option<Self> {
        let (scheme, rest) = text.trim().split_once("://").unwrap_or(("ws", text.trim()));
        let secure =
            ["http", "ws", "https", "wss"].iter().position(|known| known.eq_ignore_ascii_case(scheme))? > 1;
        let (address, room) =
            rest.split_once('#').map_or((rest, None), |(address, room)| (address, Some(room)));
        let secret = |room: &str| {
            u128::from_str_radix(room, 16).ok().filter(|_| room.len() == 32).map(u128::to_be_bytes)
        };
        let room = room.map(secret).map_or(Some(None), |room| room.map(Some))?;
        let address = address.split('?').next()?.trim_end_matches("index.html").trim_end_matches('/');
        let plain = !address.is_empty()
            && address.len() < 256
            && address.chars().all(|letter| letter.is_ascii_graphic() && letter != '@');
        plain.then(|| Self { address: address.to_owned(), secure, room })
    }

    /// The address of the relay's socket.
    pub fn socket(&self) -> String {
        format!("{}://{}/rooms", if self.secure { "wss" } else { "ws" }, self.address)
    }

    /// The link to give a friend. A browser sends no one what follows the `#`.
    pub fn link(&self) -> String {
        let room = self.room.map(|room| format!("#{:032x}", u128::from_be_bytes(room))).unwrap_or_default();
        format!("{}://{}/{room}", if self.secure { "https" } else { "http" }, self.address)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(20_000))]

        #[test]
        fn any_bytes_are_refused_or_are_a_message_no_larger_than_they_are(kind in 0..14u8, rest in prop::collection::vec(any::<u8>(), 0..24)) {
            let bytes = [&[kind], &rest[..]].concat();
            let again = [decode::<Up>(&bytes).map(|up| encode(&up)), decode::<Down>(&bytes).map(|down| encode(&down)), decode::<Hello>(&bytes).map(|hello| encode(&hello))];
            prop_assert!(again.into_iter().flatten().all(|again| again.len() <= bytes.len()));
        }

        #[test]
        fn a_step_survives_and_a_cut_one_is_refused(number: u32, players: u8, inputs: [Option<u64>; SEATS]) {
            let step = Down::Step(number, Step { players, inputs });
            let bytes = encode(&step);
            prop_assert_eq!((decode(&bytes), decode::<Down>(&bytes[..bytes.len() - 1])), (Some(step), None));
        }
    }

    #[test]
    fn those_at_one_screen_are_on_one_side() {
        let roster = Roster {
            seats: [Some(true), Some(true), Some(true), None],
            screens: [0, 0, 2, 0],
            ..Roster::default()
        };
        assert_eq!((roster.at_screen(0).collect::<Vec<_>>(), roster.opponents()), (vec![0, 1], 0b0100));
        assert_eq!(Roster { seats: [Some(true), None, None, None], ..Roster::default() }.opponents(), 0b1010);
    }

    #[test]
    fn a_name_is_one_short_line() {
        assert_eq!(plain_name(&format!(" Sa\nr\u{202e}an{}", "!".repeat(999))), "Saran!!!!!!!!!!!!!");
    }

    #[test]
    fn an_invite_is_read_however_it_was_pasted() {
        let invite =
            Invite { address: "example.test:8443/keshik".into(), secure: true, room: Some([0x0a; 16]) };
        let link = invite.link();
        for pasted in [
            format!(" {link}\r\n"),
            link.replace("https", "WSS"),
            link.replace("/#", "/index.html?a=b#"),
            link.replace("0a", "0A"),
        ] {
            assert_eq!(Invite::parse(&pasted).as_ref(), Some(&invite), "{pasted}");
        }
        for wrong in ["", "ftp://a", "http://a/#12", "a b", "http://user@a"] {
            assert_eq!(Invite::parse(wrong), None, "{wrong}");
        }
    }
}
