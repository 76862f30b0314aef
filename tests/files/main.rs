//! Figures, combos and replays: their files, and the commands that read and write them.

mod backup;
mod bindings;
mod combos;
mod commands;
mod damage;
mod figures;
mod library;
mod playback;
mod recorder;
mod recordings;
mod samples;
mod sequences;
mod settings;
mod storage;
mod support;
