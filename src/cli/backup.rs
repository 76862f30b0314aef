//! `bnv2 backup save` and `bnv2 backup load`.

use std::path::{Path, PathBuf};

use super::user::User;
use crate::output::{self, Failure};
use crate::storage::{self, shown};
use crate::text::tr;
use crate::{backup, work};

#[derive(Debug, clap::Subcommand)]
pub enum BackupCommand {
    #[command(about = tr!("help-backup-save"))]
    Save { file: PathBuf },
    #[command(about = tr!("help-backup-load"))]
    Load { file: PathBuf },
}

pub fn run(command: BackupCommand, user: &User) -> Result<(), Failure> {
    match command {
        BackupCommand::Save { file } => save(&file, user),
        BackupCommand::Load { file } => load(&file, user),
    }
}

fn save(path: &Path, user: &User) -> Result<(), Failure> {
    let existing = user.options.existing();
    storage::check_writable(path, existing)?;
    let mut warnings = Vec::new();
    let bytes = work::block_on(backup::gather(&user.folders, &mut warnings))?;
    warnings.iter().for_each(output::warn);
    storage::export_private(path, &bytes, existing)?;
    output::say(tr!("saved-in", file = shown(path)))
}

/// It fails if anything was left out, although the rest has been loaded.
fn load(path: &Path, user: &User) -> Result<(), Failure> {
    let loaded = work::block_on(backup::load(path, &user.folders))?;
    loaded.warnings.iter().for_each(output::warn);
    output::say(&loaded)?;
    if loaded.left_out > 0 { Err(Failure::Reported) } else { Ok(()) }
}
