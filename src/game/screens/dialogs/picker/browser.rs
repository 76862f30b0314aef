//! The system's file picker, as a page opens it.

use bevy::prelude::*;

use super::{Pick, Picked};
use crate::game::{Background, Step};
use crate::{backup, figure_file, replay, storage};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, begin.in_set(Step::Act));
}

fn begin(mut picks: MessageReader<Pick>, background: Res<Background>) {
    let Some(&purpose) = picks.read().last() else { return };
    let courier = background.courier();
    let limit = match purpose {
        Pick::Replay | Pick::Trial => replay::FILE_LIMIT,
        Pick::Figure(_) => figure_file::FILE_LIMIT,
        Pick::Backup => backup::FILE_LIMIT,
        Pick::BackupFolder => return courier.send(Picked { purpose, path: default() }),
    };
    storage::pick_file(limit, move |path| courier.send(Picked { purpose, path }));
}
