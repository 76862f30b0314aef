//! What a player is warned of, and what stops a match.

use super::{Observation, Stall};
use crate::protocol::DialFailure;

/// A warning. The match goes on.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Notice {
    /// A classic peer did this.
    Peer(Observation),
    /// An online peer sent a line that is not a message, or is one that this version does not know.
    Rubbish,
    /// An online peer answered a shot that was not fired.
    StrayAnswer,
    /// An online peer fired out of turn.
    StrayShot,
    /// There has been no connection to the peer for a second.
    LinkLost,
    /// The peer is back, after the player was told that it had gone.
    LinkRestored,
    /// The opponent has left on purpose, and may resume.
    Away,
    /// The recording lacked moves, and the peer has handed them back.
    CaughtUp,
    /// The peer resumed with fewer moves than it had made, and cannot catch up.
    OpponentBehind,
    /// This many shots were fired, and neither side's recording has them any more.
    ShotsLost(usize),
    /// In the middle of an encrypted match, something that does not encrypt answers at the host's address.
    HostIsPlain,
    /// In the middle of an encrypted match, something that lacks its secret answers at the host's address.
    NotTheHost,
    /// The clock ran out, and fired for the player.
    TimeUp,
    /// The host has not been reached after some time, and this is the likely cause.
    Stalled(DialFailure),
    /// The host of an invitation has not been found after some time.
    StillLooking,
    /// A connection from this stranger was refused.
    TurnedAway(Stranger),
    /// The peer writes faster than anyone reads, and some of it is dropped.
    ChatFlood,
    /// The player writes too fast, and this line was not sent.
    ChatTooFast,
    /// Chatting or resigning is not possible: this kind of match has no such thing, or the opponent is not there.
    CannotChatOrResign,
    /// The recording stopped, for this reason.
    NotRecording(String),
    /// The ticket could not be kept, for this reason.
    NotResumable(String),
    /// A sentence that says what went wrong with the player's record or the rival's memory.
    Career(String),
    /// The host cannot be announced on the local network, for this reason.
    NotAnnounced(String),
    /// No relay is in reach, for this reason, so the host's invitation works only on the local network.
    NoRelay(String),
    /// A relay is in reach after all.
    RelayReached,
}

/// Someone who connected, and is not the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Stranger {
    /// In a classic battle, a connection from an address that is not the peer's.
    Elsewhere,
    /// A browser or a classic peer, at the port of an online match.
    OtherProtocol,
    OtherVersion,
    /// A copy that is too old to play.
    Outdated,
    /// A guest that does not encrypt, at a host that does.
    Plain,
    /// A guest that encrypts, at a host that does not.
    Encrypted,
    /// A guest that failed the encrypted link's key exchange for another reason than a wrong password.
    Unproven,
    WrongPassword,
    /// The match already has its two players.
    Latecomer,
}

/// Why a match cannot start or go on.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Fault {
    /// The link was cut, and has not come back.
    Gone,
    /// A classic peer has sent no message within the timeout.
    TimedOut(Box<Stall>),
    /// The opponent left on purpose, and has not resumed yet.
    StillAway,
    /// The opponent left, and will not resume.
    Left,
    /// The opponent was gone before it learned that the rematch was on.
    LeftBeforeRematch,
    /// The opponent left, saying that this side cheated.
    Accused,
    /// The host was never reached.
    Unreachable(DialFailure),
    /// What answered is not an online host.
    NotAHost,
    /// The host speaks this other version.
    Version(u32),
    /// The host is too old to play.
    Outdated,
    /// The host does not encrypt, and this side does.
    HostIsPlain,
    /// The host encrypts, and this side does not.
    HostIsEncrypted,
    /// What answered did not prove that it is the host, at the other end of this very link.
    Unproven,
    /// The host plays with rules of this unknown name.
    Rules(String),
    PasswordNeeded,
    WrongPassword,
    /// A password was given, and the host has none.
    NoPassword,
    /// The match already has its two players.
    Full,
    /// The host refused for this reason, which is not known here.
    Refused(String),
    /// The host at this address is not the one of this match.
    OtherMatch,
    /// The resumed recording lacks moves that the opponent has, and no seal shows that they were made.
    Behind,
    /// The two sides hold histories that are not of one match.
    Diverged,
}

impl Fault {
    /// Whether resuming later is pointless too.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Left | Self::LeftBeforeRematch | Self::Accused)
    }
}
