//! What the classic protocol leaves unsaid: which connection carries a message, and how it ends.

use std::fmt::Display;

/// Where this side writes. It always reads every connection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wiring {
    /// Shots go on the connection that we dialled, and each answer on the one that its shot came on, until the peer
    /// shows that it reads elsewhere.
    #[default]
    Auto,
    /// Everything on the connection that we dialled.
    OneWay,
    /// Everything on the connection that the peer dialled.
    Theirs,
    /// Dial, write one message, close.
    PerMessage,
}

impl Wiring {
    pub const ALL: [Self; 4] = [Self::Auto, Self::OneWay, Self::Theirs, Self::PerMessage];

    /// Its name on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::OneWay => "one-way",
            Self::Theirs => "theirs",
            Self::PerMessage => "per-message",
        }
    }
}

/// What marks a message off from the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Framing {
    /// A line end follows it.
    #[default]
    Line,
    /// Nothing does.
    Bare,
    /// A zero byte follows it.
    Nul,
    /// The two length bytes of Java's `writeUTF` come first.
    Java,
}

impl Framing {
    pub const ALL: [Self; 4] = [Self::Line, Self::Bare, Self::Nul, Self::Java];

    /// Its name on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Bare => "bare",
            Self::Nul => "nul",
            Self::Java => "java",
        }
    }

    /// The bytes to write for `message`.
    pub fn frame(self, message: impl Display) -> Vec<u8> {
        let text = message.to_string().into_bytes();
        match self {
            Self::Line => [&text[..], b"\n"].concat(),
            Self::Bare => text,
            Self::Nul => [&text[..], b"\0"].concat(),
            Self::Java => [&(text.len() as u16).to_be_bytes(), &text[..]].concat(),
        }
    }
}
