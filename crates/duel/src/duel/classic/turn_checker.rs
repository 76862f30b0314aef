//! Notices a peer that fires twice without answering in between.
//!
//! Messages on two connections may overtake each other. So two shots in a row prove it only if they come on
//! the connection that the peer's answers come on.

use crate::protocol::Conn;
use crate::protocol::classic::Message;

#[derive(Default)]
pub struct TurnChecker {
    /// How many shots the peer has fired.
    shots: usize,
    /// How many of our shots it has answered.
    answers: usize,
    /// Whether the peer fired before it had answered anything.
    has_fired_first: bool,
    latest_answer_on: Option<Conn>,
    /// Where the peer's latest message came, if that was a shot.
    latest_shot_on: Option<Conn>,
    /// A second shot in a row, and its connection. It came before the peer's first answer, so it cannot be judged yet.
    suspect: Option<(Message, Conn)>,
    our_shots: OurShots,
}

/// The connections that our own shots have gone on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum OurShots {
    #[default]
    NoneYet,
    AllOn(Conn),
    /// An answer may then come on any connection, and nothing can be proved.
    OnSeveral,
}

impl TurnChecker {
    /// How many shots the peer has fired, those that wait for their turn included.
    pub fn shots(&self) -> usize {
        self.shots
    }

    pub fn note_our_shot(&mut self, conn: Conn) {
        self.our_shots = match self.our_shots {
            OurShots::NoneYet => OurShots::AllOn(conn),
            OurShots::AllOn(first) if first == conn => OurShots::AllOn(first),
            _ => OurShots::OnSeveral,
        };
    }

    /// Takes in a new shot of the peer's, and says whether it is out of turn.
    ///
    /// A peer that fired before it had a connection sends that shot late, and so seems to be one shot ahead.
    /// That is allowed, unless the check `is_strict`.
    pub fn take_shot(&mut self, shot: Message, conn: Conn, is_strict: bool) -> bool {
        self.shots += 1;
        if self.answers == 0 {
            self.has_fired_first = true;
        }
        let follows_a_shot = self.latest_shot_on == Some(conn);
        self.latest_shot_on = Some(conn);
        if !follows_a_shot || self.our_shots == OurShots::OnSeveral {
            return false;
        }
        let Some(answers_on) = self.latest_answer_on else {
            self.suspect.get_or_insert((shot, conn));
            return false;
        };
        let allowed_lead = usize::from(self.has_fired_first || !is_strict);
        answers_on == conn && self.shots > self.answers + allowed_lead
    }

    /// Takes in an answer, and gives any earlier shot that it shows to have been out of turn.
    pub fn take_answer(&mut self, conn: Conn) -> Option<Message> {
        self.answers += 1;
        self.latest_answer_on = Some(conn);
        self.latest_shot_on = None;
        let (shot, shot_on) = self.suspect.take()?;
        let is_proven = shot_on == conn && self.our_shots != OurShots::OnSeveral;
        is_proven.then_some(shot)
    }

    /// A second shot in a row, from a peer that has never answered.
    pub fn suspect(&self) -> Option<Message> {
        self.suspect.map(|(shot, _)| shot)
    }
}
