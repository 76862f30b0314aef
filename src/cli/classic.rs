//! The six arguments that begin a classic battle.
//!
//! They are the files that draw the carrier, the cruiser and the submarine, then the port to listen on, and then the
//! peer's host and port.

use std::ffi::OsString;
use std::path::Path;

use super::user::User;
use super::values;
use crate::battle::{Figures, Ship};
use crate::figure_file;
use crate::output::{self, Failure};
use crate::session::Against;
use crate::text::tr;

/// The opponent that the arguments name, with the figures from the three files.
pub fn opponent(words: &[OsString], user: &User) -> Result<Against, Failure> {
    let [carrier, cruiser, submarine, local_port, host, remote_port] = words else {
        return Err(Failure::Usage(tr!("usage-six", count = words.len())));
    };
    let local_port = port("LOCAL_PORT", local_port)?;
    let remote_port = port("REMOTE_PORT", remote_port)?;
    let host = host.to_string_lossy().into_owned();

    let mut figures = Figures::default();
    for (ship, file) in [(Ship::Carrier, carrier), (Ship::Cruiser, cruiser), (Ship::Submarine, submarine)] {
        let path = Path::new(file);
        user.check_not_recorded_over(path)?;
        let (figure, warning) = figure_file::open(path)?;
        if let Some(warning) = warning {
            output::warn(warning);
        }
        figures.set(ship, figure.into());
    }
    Ok(Against::Classic { figures, local_port, host, remote_port })
}

fn port(argument: &str, word: &OsString) -> Result<u16, Failure> {
    let value = word.to_string_lossy().into_owned();
    values::port(&value)
        .map_err(|wanted| Failure::Usage(tr!("usage-bad-value", option = argument, value = value, wanted = wanted)))
}
