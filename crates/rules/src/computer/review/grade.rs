//! The four words for how good a choice was.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Wasteful,
    Blunder,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Best, Self::Good, Self::Wasteful, Self::Blunder];

    /// `merit` runs from 0 for a choice that could do nothing to 1 for one as good as any.
    pub fn of(merit: f64) -> Self {
        match merit {
            0.95.. => Self::Best,
            0.7.. => Self::Good,
            0.3.. => Self::Wasteful,
            _ => Self::Blunder,
        }
    }
}
