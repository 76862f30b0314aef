//! What a player is told of a match: its warnings, and why it stopped.
//!
//! A [`Notice`] is a warning after which the match goes on, and a [`Fault`] is what stops it. A [`Stranger`] is someone
//! who connected and is not the opponent. "Plain" means without encryption.

use super::Describe;
use crate::duel::{Fault, Notice, Stranger};
use crate::protocol::DialFailure;
use crate::protocol::online::VERSION;
use crate::text::tr;

impl Describe for Notice {
    fn describe(&self) -> String {
        match self {
            Self::Peer(observation) => observation.describe(),
            Self::Rubbish => tr!("notice-rubbish"),
            Self::StrayAnswer => tr!("notice-stray-answer"),
            Self::StrayShot => tr!("notice-stray-shot"),
            Self::LinkLost => tr!("notice-link-lost"),
            Self::LinkRestored => tr!("notice-link-restored"),
            Self::Away => tr!("notice-away"),
            Self::CaughtUp => tr!("notice-caught-up"),
            Self::OpponentBehind => tr!("notice-opponent-behind"),
            Self::ShotsLost(count) => tr!("notice-shots-lost", count = *count),
            Self::HostIsPlain => tr!("notice-host-plain"),
            Self::NotTheHost => tr!("notice-not-the-host"),
            Self::TimeUp => tr!("notice-time-up"),
            Self::StillLooking => tr!("invite-still-looking"),
            Self::Stalled(failure) => tr!("notice-stalled", cause = likely_cause(*failure)),
            Self::TurnedAway(Stranger::Elsewhere) => tr!("stranger-elsewhere"),
            Self::TurnedAway(Stranger::OtherProtocol) => tr!("stranger-protocol"),
            Self::TurnedAway(Stranger::OtherVersion) => tr!("stranger-version"),
            Self::TurnedAway(Stranger::Outdated) => tr!("stranger-outdated"),
            Self::TurnedAway(Stranger::Plain) => tr!("stranger-plain"),
            Self::TurnedAway(Stranger::Encrypted) => tr!("stranger-encrypted"),
            Self::TurnedAway(Stranger::Unproven) => tr!("stranger-unproven"),
            Self::TurnedAway(Stranger::WrongPassword) => tr!("stranger-password"),
            Self::TurnedAway(Stranger::Latecomer) => tr!("stranger-latecomer"),
            Self::ChatFlood => tr!("notice-chat-flood"),
            Self::ChatTooFast => tr!("notice-chat-too-fast"),
            Self::CannotChatOrResign => tr!("notice-not-here"),
            Self::NotRecording(cause) => tr!("notice-not-recording", cause = cause),
            Self::NotResumable(cause) => tr!("notice-not-resumable", cause = cause),
            // A problem with the player's record or the rival's memory, which is already in words.
            Self::Career(sentence) => sentence.clone(),
            Self::NotAnnounced(cause) => tr!("notice-not-announced", cause = cause),
            Self::NoRelay(cause) => tr!("relay-unreachable", cause = cause),
            Self::RelayReached => tr!("relay-reached"),
        }
    }
}

impl Describe for Fault {
    fn describe(&self) -> String {
        match self {
            Self::Gone => tr!("fault-gone"),
            Self::TimedOut(stall) => stall.describe(),
            Self::StillAway => tr!("fault-still-away"),
            Self::Left => tr!("fault-left"),
            Self::LeftBeforeRematch => tr!("fault-left-before-rematch"),
            Self::Accused => tr!("fault-accused"),
            Self::Unreachable(failure) => tr!("fault-unreachable", cause = likely_cause(*failure)),
            Self::NotAHost => tr!("fault-not-a-host"),
            Self::Version(theirs) => tr!("fault-version", theirs = theirs, ours = VERSION),
            Self::Outdated => tr!("fault-outdated"),
            Self::HostIsPlain => tr!("fault-host-plain"),
            Self::HostIsEncrypted => tr!("fault-host-encrypted"),
            Self::Unproven => tr!("fault-unproven"),
            Self::Rules(name) => tr!("fault-rules", name = name),
            Self::PasswordNeeded => tr!("fault-password-needed"),
            Self::WrongPassword => tr!("fault-wrong-password"),
            Self::NoPassword => tr!("fault-no-password"),
            Self::Full => tr!("fault-full"),
            Self::Refused(reason) => tr!("fault-refused", reason = reason),
            Self::OtherMatch => tr!("fault-other-match"),
            Self::Behind => tr!("fault-behind"),
            Self::Diverged => tr!("fault-diverged"),
        }
    }
}

/// The likely reason why dialling the host leads nowhere.
fn likely_cause(failure: DialFailure) -> String {
    match failure {
        DialFailure::Refused => tr!("trouble-refused"),
        DialFailure::NoRoute => tr!("trouble-no-route"),
        DialFailure::NoReply => tr!("trouble-no-reply"),
        DialFailure::Mute => tr!("trouble-mute"),
    }
}
