//! What to play, as the command line or a menu asks for it.

use std::net::IpAddr;
use std::path::PathBuf;

use jiff::Timestamp;

use crate::Timed;
use crate::battle::{Event, Figures, Level, NAME_LIMIT, Ruleset, Side};
use crate::duel::{PeerOptions, Preferences};
use crate::hunt::Hunt;
use crate::net::{Code, CodeError, Destination, Joining, Site};
use crate::platform::IS_BROWSER;
use crate::replay_files::Recorder;
use crate::settings::Settings;
use crate::storage::{self, Existing, FileError, Folders};
use crate::text::tidy;

/// A match to play.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The opponent, and how to reach it.
    pub against: Against,
    /// The player's name, which may be empty.
    pub name: String,
    /// The computer places and fires for the player, at this level.
    pub auto: Option<Level>,
    /// Decides the computer's fleets and shots. Without one they are random.
    pub seed: Option<u64>,
    /// Where the recording goes.
    pub record: RecordTo,
    /// The one address to listen on, instead of all.
    pub bind: Option<IpAddr>,
    /// The relay for an invitation. Without one, a new match uses the public relay, and a resumed match keeps its own.
    pub relay: Option<String>,
    /// The site that links are made for, if one is known.
    pub site: Option<Site>,
    /// Whether a match that is hosted or joined by address goes without encryption.
    pub plain: bool,
    /// How to play a classic peer.
    pub peer: PeerOptions,
    pub folders: Folders,
    pub preferences: Preferences,
    /// Who has the first turn against the computer.
    pub starter: Side,
}

/// What the command line asks of every match. The fields mean what those of [`Plan`] do.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    /// A name to go by instead of the one in the settings.
    pub name: Option<String>,
    pub auto: Option<Level>,
    pub seed: Option<u64>,
    pub record: RecordTo,
    pub bind: Option<IpAddr>,
    pub relay: Option<String>,
    pub site: Option<Site>,
    pub plain: bool,
    pub peer: PeerOptions,
}

impl Overrides {
    /// The plan for one match. Where the command line is silent, the settings decide.
    pub fn plan(self, against: Against, settings: &Settings, folders: &Folders) -> Plan {
        let site = self.site(settings);
        let Self { name, auto, seed, record, bind, relay, plain, peer, .. } = self;
        // A fleet that is being hidden is no match to record.
        let record = if matches!(against, Against::Hiding) { RecordTo::Nowhere } else { record };
        let name = tidy(name.as_ref().unwrap_or(&settings.name), NAME_LIMIT);
        let relay = relay.or_else(|| match &against {
            Against::Resume(_) => None,
            Against::Accept { relay: Some(relay), .. } => Some(relay.clone()),
            // A link that names no relay means its site's own.
            Against::Accept { site: Some(_), .. } => None,
            _ => Some(settings.relay.trim().to_owned()).filter(|relay| !relay.is_empty()),
        });
        Plan {
            against,
            name,
            auto,
            seed,
            record,
            bind,
            relay,
            site,
            plain,
            peer,
            folders: folders.clone(),
            preferences: settings.preferences(),
            starter: Side::Player,
        }
    }

    /// The site that links are made for: the command line's, the one in the settings, or else the one built in.
    pub fn site(&self, settings: &Settings) -> Option<Site> {
        // A page's links lead to itself, whatever a backup from a desktop has put in its settings.
        if IS_BROWSER {
            return Site::built_in();
        }
        self.site.clone().or_else(|| settings.site.parse().ok()).or_else(Site::built_in)
    }

    /// Prepares for the next match: it gets a file of its own, and the next seed.
    pub fn move_on(&mut self) {
        self.record = self.record.next();
        self.seed = self.seed.map(next_seed);
    }
}

/// The seed of the match after this one. The same seed would hide the computer's fleet in the same place.
pub(super) fn next_seed(seed: u64) -> u64 {
    seed.wrapping_add(1)
}

/// Whom a match is played against, and how to reach them.
#[derive(Clone, Debug)]
pub enum Against {
    Computer {
        level: Level,
        rules: Ruleset,
    },
    /// A peer that speaks the classic protocol. This side listens on `local_port`, and dials `host` at `remote_port`.
    /// `figures` are the drawings of the player's ships.
    Classic {
        figures: Figures,
        local_port: u16,
        host: String,
        remote_port: u16,
    },
    /// Hosts an online match for a guest who joins by address.
    Host {
        port: u16,
        password: Option<String>,
        rules: Ruleset,
    },
    /// Joins an online match by its host's address, which is `HOST` or `HOST:PORT`.
    Join {
        address: String,
        password: Option<String>,
    },
    /// Hosts a match for whoever has this code, the six words of an invitation.
    Invite {
        code: Code,
        rules: Ruleset,
    },
    /// Joins the host of this code. `relay` is the one that was pasted along with it, and is empty for the public
    /// ones. `site` is that of the link that the code came in.
    Accept {
        code: Code,
        relay: Option<String>,
        site: Option<Site>,
    },
    /// A hunt, as [`HuntStart`](super::HuntStart) prepares it.
    Hunt {
        hunt: Box<Hunt>,
        /// Whether it is the try at a daily hunt that counts.
        is_first_try: bool,
    },
    /// Nobody: the player hides a fleet, for a friend to hunt later.
    Hiding,
    /// The captain whose battle is due in the voyage of the logbook.
    Voyage,
    /// The unfinished match in this recording.
    Resume(PathBuf),
    /// The computer takes the opponent's place in a recorded match, after its first `shots` shots.
    TakeOver {
        events: Vec<Timed<Event>>,
        shots: usize,
        level: Level,
    },
}

impl Against {
    /// Joins by the code, the link or the address that a player has entered. A code has no use for the password.
    pub fn joining(entered: &str, password: Option<String>) -> Result<Self, CodeError> {
        Ok(match Destination::read(entered)? {
            Destination::Code { code, relay } => Self::Accept { code, relay, site: None },
            Destination::Link(joining) => joining.into(),
            Destination::Address(address) => Self::Join { address, password },
        })
    }
}

impl From<Joining> for Against {
    fn from(Joining { code, relays, site }: Joining) -> Self {
        Self::Accept { code, relay: relays.map(String::from), site }
    }
}

/// Where the recording goes.
#[derive(Clone, Debug, Default)]
pub enum RecordTo {
    /// A new file in the user's data folder.
    #[default]
    Library,
    /// The file that the player named.
    File(PathBuf, Existing),
    /// The first of this name, `NAME-2`, `NAME-3` and so on that no file has.
    FileAfter(PathBuf),
    Nowhere,
}

impl RecordTo {
    /// Refuses a name that is taken, unless it may be replaced. A device or a pipe is only written to.
    pub fn check(&self) -> Result<(), FileError> {
        let Self::File(path, existing) = self else { return Ok(()) };
        let is_device = storage::exists(path) && !storage::is_file(path) && !storage::is_folder(path);
        let is_taken = storage::is_name_taken(path) && !is_device;
        if is_taken && *existing == Existing::Keep {
            return Err(FileError::Exists(path.clone()));
        }
        storage::check_name(path)
    }

    /// Makes the file, unless recording is off. `label` ends the name of one in the library.
    pub fn begin(&self, folders: &Folders, label: &str) -> Option<Result<Recorder, FileError>> {
        self.begin_dated(folders, label, Timestamp::now())
    }

    /// The same, for a recording that began at `date`.
    pub(super) fn begin_dated(
        &self,
        folders: &Folders,
        label: &str,
        date: Timestamp,
    ) -> Option<Result<Recorder, FileError>> {
        match self {
            Self::Library => Some(Recorder::create_in_library_dated(folders, label, date)),
            Self::File(path, existing) => Some(Recorder::create_dated(path, *existing, date)),
            Self::FileAfter(path) => Some(Recorder::create_dated(&storage::vacant(path), Existing::Keep, date)),
            Self::Nowhere => None,
        }
    }

    /// The same place, without permission to replace a file that is there.
    pub(super) fn without_replacing(&self) -> Self {
        match self {
            Self::File(path, _) => Self::File(path.clone(), Existing::Keep),
            other => other.clone(),
        }
    }

    /// Where the recording of the match after this one goes.
    pub fn next(&self) -> Self {
        match self {
            Self::File(path, _) if !storage::exists(path) || storage::is_file(path) => Self::FileAfter(path.clone()),
            other => other.clone(),
        }
    }
}
