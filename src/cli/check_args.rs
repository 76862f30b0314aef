//! The arguments of `check`.

use std::path::PathBuf;

use super::values::port;
use crate::text::tr;

#[derive(Debug, clap::Subcommand)]
pub enum CheckCommand {
    #[command(about = tr!("help-check-peer"))]
    Peer(Peer),
    #[command(about = tr!("help-check-replay"))]
    Replay {
        #[command(flatten)]
        files: Files,
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = tr!("help-check-keys"))]
        keys: Option<String>,
        #[arg(long, value_name = "T", allow_hyphen_values = true, help = tr!("help-check-duration"))]
        duration: Option<String>,
    },
    #[command(about = tr!("help-check-figure"))]
    Figure(Files),
}

#[derive(Debug, clap::Args)]
pub struct Peer {
    #[arg(display_order = 1, value_parser = port, help = tr!("help-local-port"))]
    pub local_port: u16,
    #[arg(display_order = 2, help = tr!("help-peer-host"))]
    pub host: String,
    #[arg(display_order = 3, value_parser = port, help = tr!("help-remote-port"))]
    pub remote_port: u16,
    #[arg(long, help = tr!("help-json"))]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
pub struct Files {
    #[arg(required = true, value_name = "FILE", help = tr!("help-check-files"))]
    pub paths: Vec<PathBuf>,
    #[arg(long, help = tr!("help-json"))]
    pub json: bool,
    #[arg(long, conflicts_with = "json", help = tr!("help-csv"))]
    pub csv: bool,
}
