//! `bnv2-server`: serves the game's page, and an iroh relay for its matches, from one port. It stores nothing.

mod banner;
mod limits;
mod listener;
mod options;
mod relay;
mod response;
mod server;
mod site;
mod text;

use std::io::{self, Write};
use std::process::ExitCode;

use options::Options;
use server::Server;
use site::Site;
use text::Texts;

/// The exit status for a mistake in the arguments, as in the game.
const USAGE_ERROR: u8 = 2;

#[tokio::main]
async fn main() -> ExitCode {
    let texts = Texts::in_language(options::language().as_deref());
    let options = match Options::parse(&texts) {
        Ok(options) => options,
        Err(message) => return fail(&message, ExitCode::from(USAGE_ERROR)),
    };
    let site = match Site::open(&options.site) {
        Ok(site) => site,
        Err(error) => return fail(&texts.site_error(&options.site, &error), ExitCode::FAILURE),
    };
    let (listener, address) = match listener::listen(options.address) {
        Ok(listening) => listening,
        Err(error) => return fail(&texts.listening_error(options.address, &error), ExitCode::FAILURE),
    };
    // The server is of use even where nobody reads its output.
    let _ = io::stdout().write_all(banner::for_address(address, &texts).as_bytes());
    Server::new(site).run(listener).await
}

fn fail(message: &str, status: ExitCode) -> ExitCode {
    eprintln!("error: {message}");
    status
}
