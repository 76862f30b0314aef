//! The commands and options. Their help is in `assets/text`, so that it can be in any language.

use std::ffi::OsString;
use std::net::IpAddr;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::TypedValueParser;
use clap::{Parser, Subcommand};

use super::backup::BackupCommand;
use super::check_args::CheckCommand;
use super::hunt::{DailyArgs, HuntArgs};
use super::peer_args::PeerArgs;
use super::puzzles::PuzzlesArgs;
use super::rules::RuleFlags;
use super::values::{one_of, port};
use super::voyage_args::{VoyageArenaArgs, VoyageArgs};
use crate::battle::Level;
use crate::computer::Placing;
use crate::net::{DEFAULT_PORT, Relays, Site};
use crate::replay::Format;
use crate::session::{Overrides, RecordTo};
use crate::storage::Existing;
use crate::text::{Language, tr};

const SPEEDS: RangeInclusive<f32> = 0.1..=16.0;

#[derive(Debug, Parser)]
#[command(name = "bnv2", version, about = tr!("help-about"), after_help = tr!("help-examples"))]
#[command(override_usage = tr!("help-usage"))]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    // What stands in place of a command: a replay, or the six arguments of a classic battle.
    #[arg(hide = true, allow_negative_numbers = true, value_hint = clap::ValueHint::FilePath)]
    pub words: Vec<OsString>,
    #[command(flatten)]
    pub options: Options,
}

/// What `--lang` takes, as `es|en`.
fn language_ids() -> String {
    let ids: Vec<&str> = Language::offered().iter().map(|language| language.id()).collect();
    ids.join("|")
}

#[derive(Clone, Debug, Default, clap::Args)]
pub struct Options {
    #[arg(long, global = true, value_parser = one_of(Language::offered(), Language::id), value_name = language_ids())]
    #[arg(help = tr!("help-lang"))]
    pub lang: Option<Language>,
    #[arg(long, global = true, help = tr!("help-no-window"))]
    pub no_window: bool,
    #[arg(long, global = true, value_name = "FILE", value_hint = clap::ValueHint::FilePath, help = tr!("help-record"))]
    pub record: Option<PathBuf>,
    #[arg(long, global = true, conflicts_with = "record", help = tr!("help-no-record"))]
    pub no_record: bool,
    #[arg(long, global = true, help = tr!("help-force"))]
    pub force: bool,
    #[arg(long, global = true, value_parser = level(), value_name = "easy|normal|hard|rival", help = tr!("help-auto"))]
    pub auto: Option<Level>,
    #[arg(long, global = true, value_name = "N", help = tr!("help-seed"))]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub rules: RuleFlags,
    #[arg(long, global = true, value_name = "ADDRESS", help = tr!("help-bind"))]
    pub bind: Option<IpAddr>,
    #[arg(long, global = true, value_parser = relay, value_name = "URL", help = tr!("help-relay"))]
    pub relay: Option<String>,
    #[arg(long, global = true, value_parser = site, value_name = "URL", help = tr!("help-site"))]
    pub site: Option<Site>,
    #[arg(long, global = true, value_name = "TEXT", help = tr!("help-name"))]
    pub name: Option<String>,
    #[command(flatten)]
    pub peer: PeerArgs,
    /// Whether `--plain` asks for an unencrypted link. It is copied here after parsing from `host`, `join` or `resume`,
    /// the only commands that have the flag.
    #[arg(skip)]
    pub plain: bool,
}

impl Options {
    /// What to do about a file that is already where one is to be written.
    pub fn existing(&self) -> Existing {
        if self.force { Existing::Replace } else { Existing::Keep }
    }

    /// The options that apply to a match, which take precedence over the settings file.
    pub fn overrides(&self) -> Overrides {
        let record = match &self.record {
            _ if self.no_record => RecordTo::Nowhere,
            Some(path) => RecordTo::File(path.clone(), self.existing()),
            None => RecordTo::Library,
        };
        Overrides {
            name: self.name.clone(),
            auto: self.auto,
            seed: self.seed,
            record,
            bind: self.bind,
            relay: self.relay.clone(),
            site: self.site.clone(),
            plain: self.plain,
            peer: self.peer.options(),
        }
    }
}

#[derive(Debug, Subcommand)]
pub enum Command {
    #[command(about = tr!("help-solo"))]
    Solo {
        #[arg(long, default_value = "normal", value_parser = level(), value_name = "easy|normal|hard|rival")]
        #[arg(help = tr!("help-level"))]
        level: Level,
    },
    #[command(about = tr!("help-daily"))]
    Daily(DailyArgs),
    #[command(about = tr!("help-hunt"))]
    Hunt(HuntArgs),
    #[command(about = tr!("help-voyage"))]
    Voyage(VoyageArgs),
    #[command(about = tr!("help-puzzles"))]
    Puzzles(PuzzlesArgs),
    #[command(about = tr!("help-host"))]
    Host {
        #[arg(long, conflicts_with_all = ["port", "password", "plain"], help = tr!("help-invite"))]
        invite: bool,
        #[arg(long, default_value_t = DEFAULT_PORT, value_parser = port, value_name = "N")]
        #[arg(help = tr!("help-port", port = DEFAULT_PORT))]
        port: u16,
        #[arg(long, value_name = "P", help = tr!("help-password"))]
        password: Option<String>,
        #[arg(long, help = tr!("help-plain"))]
        plain: bool,
    },
    #[command(about = tr!("help-join"))]
    Join {
        #[arg(value_name = "CODE|HOST[:PORT]", help = tr!("help-address"))]
        destination: Vec<String>,
        #[arg(long, value_name = "P", help = tr!("help-password"))]
        password: Option<String>,
        #[arg(long, help = tr!("help-plain"))]
        plain: bool,
    },
    #[command(about = tr!("help-resume"))]
    Resume {
        file: PathBuf,
        #[arg(long, help = tr!("help-plain"))]
        plain: bool,
    },
    #[command(about = tr!("help-dojo"))]
    Dojo,
    #[command(subcommand, about = tr!("help-replay"))]
    Replay(ReplayCommand),
    #[command(about = tr!("help-figure"))]
    Figure(Inspect),
    #[command(subcommand, about = tr!("help-check"))]
    Check(CheckCommand),
    #[command(about = tr!("help-arena"))]
    Arena(Arena),
    #[command(about = tr!("help-standings"))]
    Record {
        #[arg(long, help = tr!("help-json"))]
        json: bool,
    },
    #[command(about = tr!("help-rival"))]
    Rival(Rival),
    #[command(subcommand, about = tr!("help-backup"))]
    Backup(BackupCommand),
    #[command(about = tr!("help-completions"))]
    Completions {
        #[arg(value_name = "bash|zsh|fish|powershell|elvish")]
        shell: clap_complete::Shell,
    },
    #[command(about = tr!("help-man"))]
    Man,
    #[command(about = tr!("help-install-desktop"))]
    InstallDesktop,
}

impl Command {
    /// Whether it was given `--plain`, which turns encryption off.
    pub fn asks_for_plain(&self) -> bool {
        match *self {
            Self::Host { plain, .. } | Self::Join { plain, .. } | Self::Resume { plain, .. } => plain,
            _ => false,
        }
    }
}

#[derive(Debug, Subcommand)]
pub enum ReplayCommand {
    #[command(about = tr!("help-play"))]
    Play {
        file: PathBuf,
        #[command(flatten)]
        playback: Playback,
    },
    #[command(about = tr!("help-create"))]
    Create(Create),
    #[command(about = tr!("help-info"))]
    Info(Inspect),
    #[command(about = tr!("help-hexdump"))]
    Hexdump { file: PathBuf },
    #[command(about = tr!("help-convert"))]
    Convert(Convert),
    #[command(about = tr!("help-review"))]
    Review(Inspect),
    #[command(about = tr!("help-export"))]
    Export {
        file: PathBuf,
        #[arg(value_name = "OUT.gif")]
        out: PathBuf,
        #[arg(long, help = tr!("help-moment"))]
        moment: bool,
    },
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Playback {
    #[arg(long, default_value = "1", value_parser = speed, value_name = "X", help = tr!("help-speed"))]
    pub speed: f32,
    #[arg(long, help = tr!("help-quit-at-end"))]
    pub quit_at_end: bool,
}

impl Default for Playback {
    fn default() -> Self {
        Self { speed: 1.0, quit_at_end: false }
    }
}

// The arguments of a command that reports on one file.
#[derive(Debug, clap::Args)]
pub struct Inspect {
    pub file: PathBuf,
    #[arg(long, help = tr!("help-json"))]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
pub struct Create {
    pub file: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = tr!("help-keys"))]
    pub keys: Option<String>,
    #[arg(long, value_name = "T", allow_hyphen_values = true, help = tr!("help-duration"))]
    pub duration: Option<String>,
    #[arg(long, default_value = "plain", value_parser = one_of(&Format::ALL, Format::id), value_name = "F")]
    #[arg(help = tr!("help-format"))]
    pub format: Format,
}

#[derive(Debug, clap::Args)]
pub struct Convert {
    #[arg(value_name = "IN")]
    pub input: PathBuf,
    #[arg(value_name = "OUT")]
    pub output: PathBuf,
    #[arg(long, default_value = "plain", value_parser = one_of(&Format::ALL, Format::id), value_name = "F")]
    #[arg(help = tr!("help-format"))]
    pub format: Format,
    #[arg(long, value_name = "T", allow_hyphen_values = true, help = tr!("help-from"))]
    pub from: Option<String>,
    #[arg(long, value_name = "T", allow_hyphen_values = true, help = tr!("help-to"))]
    pub to: Option<String>,
}

#[derive(Debug, clap::Args)]
pub struct Arena {
    #[arg(long, default_value = "hard", value_parser = level(), value_name = "easy|normal|hard|rival")]
    #[arg(help = tr!("help-level"))]
    pub level: Level,
    #[arg(long, default_value = "1000", value_parser = games, value_name = "N", help = tr!("help-games"))]
    pub games: u64,
    #[arg(long, value_parser = level(), value_name = "easy|normal|hard|rival", help = tr!("help-against"))]
    pub against: Option<Level>,
    #[arg(long, requires = "against", help = tr!("help-handicap"))]
    pub handicap: bool,
    #[arg(long, default_value = "random", value_parser = one_of(&Placing::ALL, Placing::id))]
    #[arg(value_name = "random|edges", help = tr!("help-placing"))]
    pub placing: Placing,
    #[command(flatten)]
    pub voyage: VoyageArenaArgs,
    #[arg(long, help = tr!("help-json"))]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
pub struct Rival {
    #[arg(long, help = tr!("help-forget"))]
    pub forget: bool,
    #[arg(long, help = tr!("help-json"))]
    pub json: bool,
}

fn level() -> impl TypedValueParser<Value = Level> {
    one_of(Level::all(), Level::id)
}

fn relay(text: &str) -> Result<String, String> {
    text.parse::<Relays>().ok().and_then(|relays| relays.option()).ok_or_else(|| tr!("wanted-relay"))
}

fn site(text: &str) -> Result<Site, String> {
    text.parse().map_err(|_| tr!("wanted-site"))
}

fn speed(text: &str) -> Result<f32, String> {
    let number = text.trim_end_matches(['x', '×']).replace(',', ".");
    number.parse().ok().filter(|speed| SPEEDS.contains(speed)).ok_or_else(|| tr!("wanted-speed"))
}

fn games(text: &str) -> Result<u64, String> {
    text.parse().ok().filter(|&games| games > 0).ok_or_else(|| tr!("wanted-games"))
}
