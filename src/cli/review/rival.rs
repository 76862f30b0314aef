//! `rival`: what the rival has learnt, as two heat maps.

use serde::Serialize;

use crate::battle::Sector;
use crate::career::rival::{forget, habits};
use crate::cli::args;
use crate::computer::HeatMap;
use crate::output::{self, Failure};
use crate::session;
use crate::storage::Folders;
use crate::text::tr;

const SIDE: usize = Sector::SIDE as usize;
/// The characters that each sector takes in a map.
const CELL_WIDTH: usize = 4;

/// For each sector, by `y` and then by `x`, a share of the remembered matches, from 0 to 1.
type Shares = [[f64; SIDE]; SIDE];

#[derive(Serialize)]
struct Report {
    matches: usize,
    /// How often the player put a ship in each sector.
    ships: Shares,
    /// How often each sector took one of the player's first shots.
    openings: Shares,
}

pub fn rival(args: &args::Rival, folders: &Folders) -> Result<(), Failure> {
    // This collects the files that were found damaged and were replaced.
    let mut repairs = Vec::new();
    // The rival first learns from any match that ended without being stored, because of a crash or a full disk.
    session::count_unrecorded_results(folders, &mut repairs);
    if args.forget {
        forget(folders)?;
    }
    let habits = habits(folders, &mut repairs);
    repairs.iter().for_each(output::warn);
    let habits = habits?;
    let report =
        Report { matches: habits.matches(), ships: shares(&habits.ships()), openings: shares(&habits.openings()) };
    if args.json {
        return output::json(&report);
    }
    if args.forget {
        return output::say(tr!("rival-forgot"));
    }
    output::say(tr!("rival-learnt", matches = report.matches))?;
    if report.matches > 0 {
        for (title, shares) in [(tr!("rival-ships"), report.ships), (tr!("rival-openings"), report.openings)] {
            output::say(format_args!("\n{}\n{}", tr!("rival-map", title = title), drawn(&shares)))?;
        }
    }
    Ok(())
}

fn shares(map: &HeatMap) -> Shares {
    let mut shares = [[0.0; SIDE]; SIDE];
    for sector in Sector::all() {
        shares[usize::from(sector.y())][usize::from(sector.x())] = map.at(sector);
    }
    shares
}

/// A map in percentages, with `y` running upwards as on the boards.
fn drawn(shares: &Shares) -> String {
    let mut text = String::new();
    for (y, row) in shares.iter().enumerate().rev() {
        text += &y.to_string();
        for &share in row {
            let percent = if share > 0.0 { format!("{:.0}", 100.0 * share) } else { ".".to_owned() };
            text += &format!("{percent:>CELL_WIDTH$}");
        }
        text.push('\n');
    }
    let axis: String = (0..SIDE).map(|x| format!("{x:CELL_WIDTH$}")).collect();
    format!("{text} {axis}")
}
