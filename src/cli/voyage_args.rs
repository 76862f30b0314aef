//! The options of `voyage`, and those that go with `arena --voyage`.

use std::sync::LazyLock;

use clap::builder::TypedValueParser;

use super::values::one_of;
use crate::text::tr;
use crate::voyage::{Choosing, Kit, Rank, Reward};

#[derive(Debug, clap::Args)]
pub struct VoyageArgs {
    #[arg(long, value_parser = rank, value_name = "N", help = tr!("help-rank", ranks = Rank::all().len()))]
    pub rank: Option<Rank>,
    #[arg(long, value_parser = kit(), value_name = "CAPTAIN", help = tr!("help-kit"))]
    pub kit: Option<Kit>,
}

#[derive(Debug, clap::Args)]
pub struct VoyageArenaArgs {
    #[arg(long = "voyage", conflicts_with_all = ["against", "placing"], help = tr!("help-arena-voyage"))]
    pub is_asked_for: bool,
    #[arg(long, requires = "is_asked_for", value_parser = rank, value_name = "N")]
    #[arg(help = tr!("help-rank", ranks = Rank::all().len()))]
    pub rank: Option<Rank>,
    #[arg(long, requires = "is_asked_for", value_parser = kit(), value_name = "CAPTAIN", help = tr!("help-kit"))]
    pub kit: Option<Kit>,
    #[arg(long, requires = "is_asked_for", value_parser = one_of(&Choosing::ALL, Choosing::id))]
    #[arg(value_name = "well|random", help = tr!("help-choose"))]
    pub choose: Option<Choosing>,
    #[arg(long, requires = "is_asked_for", value_parser = one_of(Reward::all(), Reward::id), value_name = "REWARD")]
    #[arg(help = tr!("help-reward"))]
    pub reward: Vec<Reward>,
    #[arg(long, requires = "is_asked_for", conflicts_with_all = ["level", "kit", "choose", "reward"])]
    #[arg(help = tr!("help-habits"))]
    pub habits: bool,
}

/// Reads a rank's number, or its English name.
fn rank(text: &str) -> Result<Rank, String> {
    let named = Rank::all().iter().copied().find(|rank| rank.id().eq_ignore_ascii_case(text));
    let numbered = text.parse().ok().and_then(Rank::numbered);
    named.or(numbered).ok_or_else(|| tr!("wanted-rank", ranks = Rank::all().len()))
}

fn kit() -> impl TypedValueParser<Value = Kit> {
    static KITS: LazyLock<Vec<Kit>> = LazyLock::new(|| Kit::all().collect());
    one_of(&KITS, Kit::id)
}
