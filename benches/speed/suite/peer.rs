//! A classic peer whose fleet fills the first six sectors of the board.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

/// The ship on each of those sectors, as the wire names it.
const SHIPS: [&str; 6] = ["Porta-avion", "Porta-avion", "Porta-avion", "Crucero", "Crucero", "Submarino"];

pub struct Peer(BufReader<TcpStream>);

impl Peer {
    pub fn new(stream: TcpStream) -> Self {
        stream.set_nodelay(true).unwrap();
        Self(BufReader::new(stream))
    }

    pub fn say(&mut self, line: &str) -> Option<()> {
        self.0.get_mut().write_all(format!("{line}\n").as_bytes()).ok()
    }

    pub fn hear(&mut self) -> Option<String> {
        (&mut self.0).lines().next()?.ok()
    }

    /// Fires at the sector for this turn, row by row from the top, and waits for whatever comes back.
    pub fn fire(&mut self, turn: usize) -> Option<String> {
        self.say(&format!("Disparo:{}:{}", turn % 10, 9 - turn / 10))?;
        self.hear()
    }

    /// Answers the next shot, and gives the index of its sector.
    pub fn answer(&mut self) -> Option<usize> {
        let line = self.hear()?;
        let place = line.strip_prefix("Disparo:")?;
        let (x, y) = place.split_once(':')?;
        let index = y.parse::<usize>().ok()? * 10 + x.parse::<usize>().ok()?;
        match SHIPS.get(index) {
            Some(ship) => self.say(&format!("Blanco:{ship}:{place}"))?,
            None => self.say(&format!("Agua:{place}"))?,
        }
        Some(index)
    }

    /// Plays until its last ship is hit.
    pub fn lose(mut self) {
        while let Some(index) = self.answer().filter(|&index| index + 1 < SHIPS.len()) {
            self.fire(index);
        }
    }
}
