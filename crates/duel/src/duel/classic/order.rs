//! Proves that a peer fired twice without answering in between.
//!
//! Messages on two connections may overtake each other, so only those on one connection prove it.

use crate::protocol::Conn;
use crate::protocol::classic::Message;

#[derive(Default)]
pub struct Order {
    pub shots: usize,
    answers: usize,
    has_fired_first: bool,
    /// Where its latest answer came.
    answers_on: Option<Conn>,
    /// Where its latest message came, if that was a shot.
    shot_on: Option<Conn>,
    /// A shot that followed another on this connection, before it was known where answers come.
    suspect: Option<(Message, Conn)>,
    /// The connection that carried our first shot.
    carrier: Option<Conn>,
    /// Whether a later one went on another, after which an answer may come anywhere.
    has_moved: bool,
}

impl Order {
    /// Takes note of the connection that carries our unanswered shot.
    pub fn follow(&mut self, carrier: Option<Conn>) {
        self.carrier = self.carrier.or(carrier);
        self.has_moved |= carrier.is_some() && carrier != self.carrier;
    }

    /// Takes in a new shot, and says whether it is out of turn.
    ///
    /// Two shots may follow its first answer if one was fired earlier and had no connection to go on. To be
    /// `strict` is to rule that out.
    pub fn shot(&mut self, shot: Message, conn: Conn, strict: bool) -> bool {
        self.shots += 1;
        self.has_fired_first |= self.answers == 0;
        let follows_another = self.shot_on.replace(conn) == Some(conn) && !self.has_moved;
        if follows_another && self.answers_on.is_none() {
            self.suspect.get_or_insert((shot, conn));
        }
        let may_be_ahead = self.has_fired_first || !strict;
        follows_another && self.answers_on == Some(conn) && self.shots > self.answers + usize::from(may_be_ahead)
    }

    /// Takes in an answer, and gives the shot that it shows to have been out of turn.
    pub fn answer(&mut self, conn: Conn) -> Option<Message> {
        self.answers += 1;
        (self.answers_on, self.shot_on) = (Some(conn), None);
        let (shot, on) = self.suspect.take()?;
        (on == conn && !self.has_moved).then_some(shot)
    }

    /// The shot that no answer came to excuse.
    pub fn unexcused(&self) -> Option<Message> {
        self.suspect.map(|(shot, _)| shot)
    }
}
