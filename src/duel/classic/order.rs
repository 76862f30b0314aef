//! Proves that a peer fired out of turn. Messages on two connections may overtake each other, and prove less.

use crate::protocol::Conn;
use crate::protocol::classic::Message;

#[derive(Default)]
pub struct Order {
    shots: usize,
    /// Where its latest answer came.
    answers_on: Option<Conn>,
    /// Where its latest message came, if that was a shot.
    shot_on: Option<Conn>,
    /// A shot that followed another on this connection, before it was known where answers come.
    suspect: Option<(Message, Conn)>,
}

impl Order {
    /// Takes in a new shot, and says whether it is out of turn. `ours` is how many we have fired.
    pub fn shot(&mut self, shot: Message, conn: Conn, ours: usize, has_one_waiting: bool) -> bool {
        self.shots += 1;
        let follows_another = self.shot_on.replace(conn) == Some(conn);
        if follows_another && self.answers_on.is_none() {
            self.suspect.get_or_insert((shot, conn));
        }
        has_one_waiting || self.shots > ours + 1 || follows_another && self.answers_on == Some(conn)
    }

    /// Takes in an answer, and gives the shot that it shows to have been out of turn.
    pub fn answer(&mut self, conn: Conn) -> Option<Message> {
        (self.answers_on, self.shot_on) = (Some(conn), None);
        self.suspect.take().filter(|&(_, on)| on == conn).map(|(shot, _)| shot)
    }

    /// The shot that no answer came to excuse.
    pub fn unexcused(&self) -> Option<Message> {
        self.suspect.map(|(shot, _)| shot)
    }
}
