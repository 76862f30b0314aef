//! `voyage`: getting a voyage ready, and sailing it in the console.

use super::User;
use super::voyage_args::VoyageArgs;
use crate::keys::ComboBook;
use crate::logbook::{Logbook, LoggedVoyage, VoyageError};
use crate::output::{self, Failure};
use crate::sentences::Describe;
use crate::sentences::voyage::{self as words, HabitNotes, Occasion};
use crate::session::{Against, Plan, Session, SessionError, ask_number, ask_yes, is_interactive};
use crate::storage::{DataFile, Folders, without_folders};
use crate::text::tr;
use crate::voyage::{Choice, Kit, Voyage, VoyagePhase, best_choice};

/// Goes on with the voyage under way, or begins one, in the window or the console.
pub fn run(args: &VoyageArgs, mut user: User) -> Result<(), Failure> {
    let seed = user.options.seed;
    let fresh_seed = seed.map_or_else(random_seed, Ok)?;
    let mut is_ignoring_options = false;
    let repairs = change(&user.folders, |logbook| {
        logbook.prepare_voyage(fresh_seed);
        let Some(LoggedVoyage { voyage, .. }) = logbook.latest() else { return Ok(()) };
        let seed = seed.unwrap_or(voyage.seed());
        let rank = args.rank.unwrap_or(voyage.rank());
        let kit = args.kit.unwrap_or(voyage.kit());
        if logbook.at_sea().is_some() {
            is_ignoring_options = seed != voyage.seed() || rank != voyage.rank() || kit != voyage.kit();
            return Ok(());
        }
        logbook.fit_out(seed, rank, kit)
    })?;
    // A window shows these too.
    user.settings_faults.extend(repairs);
    if is_ignoring_options {
        output::warn(tr!("voyage-options-ignored"));
    }
    if user.options.no_window { in_console(&user) } else { super::window::voyage(user) }
}

/// Sails the latest voyage, and then as many more as a person at a terminal wants.
pub fn in_console(user: &User) -> Result<(), Failure> {
    let mut plan = user.plan(Against::Voyage);
    loop {
        let logbook = read(&plan.folders)?;
        let logged = logbook.latest().ok_or(VoyageError::MovedOn)?;
        let goes_on = match logged.voyage.phase() {
            VoyagePhase::Battle => fight(&logbook, logged, &mut plan)?,
            VoyagePhase::Reward => take_reward(&logged.voyage, &plan)?,
            VoyagePhase::Won | VoyagePhase::Lost => {
                sum_up(logged)?;
                let is_person = plan.auto.is_none() && is_interactive();
                if !is_person || !ask_yes(&tr!("voyage-console-again"))? {
                    return Ok(());
                }
                let seed = random_seed()?;
                change(&plan.folders, |logbook| {
                    logbook.prepare_voyage(seed);
                    Ok(())
                })?;
                true
            }
        };
        if !goes_on {
            return output::say(tr!("voyage-console-left"));
        }
    }
}

/// Plays the battle that is due, and says whether it came to its end.
fn fight(logbook: &Logbook, logged: &LoggedVoyage, plan: &mut Plan) -> Result<bool, Failure> {
    // The console has no keys to make combos with.
    let session = Session::open(plan.clone(), ComboBook::built_in())?;
    introduce_battle(logbook, logged)?;
    let has_ended = session.run()?.ending.is_some();
    plan.record = plan.record.next();
    // The same battle would be due again if its end could not be written.
    let is_stuck = read(&plan.folders)?.latest().is_some_and(|now| now.voyage == logged.voyage);
    Ok(has_ended && !is_stuck)
}

fn introduce_battle(logbook: &Logbook, logged: &LoggedVoyage) -> Result<(), Failure> {
    let voyage = &logged.voyage;
    let captain = voyage.captain();
    let notes = HabitNotes::on(captain, logbook.unlocks().has_studied(captain));
    let mut lines = vec![String::new(), words::whereabouts(voyage), chart(voyage)];
    if logged.is_practice {
        lines.push(tr!("voyage-practice"));
    }
    lines.push(format!("{}: {}", captain.describe(), words::line_of(captain, Occasion::Greeting)));
    lines.push(format!("  {}: {}", tr!("voyage-hides"), notes.hiding));
    lines.push(format!("  {}: {}", tr!("voyage-fires"), notes.firing));
    if let Some(battle) = voyage.next_battle() {
        lines.push(format!("  {}: {}", tr!("voyage-their-weapons"), words::priced_weapons(&battle.loadouts.opponent)));
    }
    let outfit = voyage.outfit();
    lines.push(format!("{}: {}", tr!("voyage-your-outfit"), words::priced_weapons(outfit.weapons())));
    for &reward in outfit.rewards() {
        lines.push(format!("  {}: {}", reward.describe(), words::reward_effect(reward)));
    }
    output::say(lines.join("\n"))
}

/// The captains in order, with the one whose port has been reached in brackets.
fn chart(voyage: &Voyage) -> String {
    let mut names = voyage.route().map(|captain| captain.describe());
    names[voyage.port()] = format!("[{}]", names[voyage.port()]);
    names.join(" > ")
}

/// Offers the rewards, and says whether one was taken.
fn take_reward(voyage: &Voyage, plan: &Plan) -> Result<bool, Failure> {
    let outfit = voyage.outfit();
    output::say(format_args!("\n{}", tr!("voyage-console-offer", captain = voyage.captain().describe())))?;
    for (number, &reward) in (1..).zip(voyage.offer()) {
        let pairing = words::good_with(reward, &outfit).map(|words| format!(" {words}")).unwrap_or_default();
        let about = format!("{}. {}{pairing}", words::reward_kind(reward), words::reward_effect(reward));
        output::say(format_args!("  {number}. {}. {about}", reward.describe()))?;
    }
    let is_auto = plan.auto.is_some();
    let choice = if is_auto { best_choice(voyage.offer(), &outfit) } else { ask_for_choice(voyage)? };
    let Some(choice) = choice else { return Ok(false) };
    change(&plan.folders, |logbook| {
        logbook.choose(voyage, choice)?;
        if is_auto {
            logbook.mark_as_practice();
        }
        Ok(())
    })?;
    output::say(tr!("voyage-console-taken", reward = choice.reward.describe()))?;
    Ok(true)
}

/// There is none if the player quits, or the input ends.
fn ask_for_choice(voyage: &Voyage) -> Result<Option<Choice>, Failure> {
    let Some(index) = ask_number(&tr!("voyage-console-choose"), voyage.offer().len())? else { return Ok(None) };
    let reward = voyage.offer()[index];
    let outfit = voyage.outfit();
    if !outfit.needs_room_for(reward) {
        return Ok(Some(Choice { reward, dropped: None }));
    }
    for (number, weapon) in (1..).zip(outfit.weapons()) {
        output::say(format_args!("  {number}. {}", words::priced_weapons(&[*weapon])))?;
    }
    let dropped = ask_number(&tr!("voyage-console-drop"), outfit.weapons().len())?;
    Ok(dropped.is_some().then_some(Choice { reward, dropped }))
}

fn sum_up(logged: &LoggedVoyage) -> Result<(), Failure> {
    let voyage = &logged.voyage;
    let mut lines = vec![String::new(), words::ending(voyage)];
    for (&captain, &report) in voyage.route().iter().zip(voyage.battles()) {
        lines.push(format!("  {}", words::battle_result(captain, report)));
    }
    if logged.is_practice {
        lines.push(tr!("voyage-practice"));
    } else if voyage.phase() == VoyagePhase::Lost {
        let notes = HabitNotes::on(voyage.captain(), true);
        lines.push(format!("{}: {} {}", tr!("voyage-learned"), notes.hiding, notes.firing));
    }
    lines.extend(words::opened(logged.opened));
    if let Some(rank) = logged.opened.rank {
        lines.push(format!("  bnv2 voyage --rank {}", rank.number()));
    }
    if let Some(captain) = logged.opened.kit {
        lines.push(format!("  bnv2 voyage --kit {}", Kit(Some(captain)).id()));
    }
    lines.push(tr!("voyage-console-next"));
    output::say(lines.join("\n"))
}

fn random_seed() -> Result<u64, SessionError> {
    getrandom::u64().map_err(SessionError::NoEntropy)
}

fn read(folders: &Folders) -> Result<Logbook, VoyageError> {
    let mut repairs = Vec::new();
    let logbook = Logbook::read(folders, &mut repairs);
    repairs.iter().for_each(output::warn);
    Ok(logbook?)
}

/// Takes one step in the logbook. It prints a warning for each damaged file that it meets, and gives those too.
fn change(
    folders: &Folders,
    step: impl FnOnce(&mut Logbook) -> Result<(), VoyageError>,
) -> Result<Vec<String>, VoyageError> {
    let mut repairs = Vec::new();
    let changed = Logbook::take_step(folders, &mut repairs, step);
    repairs.iter().for_each(output::warn);
    changed?;
    Ok(repairs.iter().map(without_folders).collect())
}
