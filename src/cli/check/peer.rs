//! `check peer`: plays one classic match against a student's program, and reports what that did wrong.

use serde::Serialize;

use super::report::{self, Finding};
use crate::Millis;
use crate::battle::{Ending, Figures, Level, Outcome};
use crate::cli::check_args::Peer;
use crate::cli::user::User;
use crate::duel::{Fault, Notice, Observation, PeerOptions};
use crate::keys::ComboBook;
use crate::output::{self, Failure};
use crate::sentences::Describe;
use crate::session::{Against, Plan, RecordTo, Session, SessionError, Update};
use crate::text::tr;

/// How long a message is waited for, unless `--timeout` says otherwise.
const TIMEOUT: Millis = 10_000;

#[derive(Serialize)]
struct Report {
    passed: bool,
    /// Whether a fleet was sunk.
    finished: bool,
    findings: Vec<Finding>,
}

pub fn check(args: Peer, user: &User) -> Result<(), Failure> {
    let Peer { local_port, host, remote_port, json } = args;
    let subject = tr!("check-peer", host = &host, port = remote_port);
    let plan = user.plan(Against::Classic { figures: Figures::default(), local_port, host, remote_port });
    let peer = PeerOptions { timeout: plan.peer.timeout.or(Some(TIMEOUT)), is_check: true, ..plan.peer };
    // The computer plays this side, at the level of `--auto` if that is given.
    let report = play(Plan { auto: plan.auto.or(Some(Level::HARD)), record: RecordTo::Nowhere, peer, ..plan })?;
    let printed = if json {
        output::json(&report)
    } else {
        let end = if report.finished { tr!("check-finished") } else { tr!("check-unfinished") };
        output::say(report::verdict(&subject, report.passed, &report.findings) + &end)
    };
    report::status(printed, report.passed)
}

fn play(plan: Plan) -> Result<Report, SessionError> {
    let prints_trace = plan.peer.trace;
    let mut findings = Vec::new();
    let end = Session::open(plan, ComboBook::built_in())?.run_unattended(|update| match update {
        Update::Trace(line) if prints_trace => output::note(line),
        Update::Notice(Notice::Peer(seen)) => findings.extend(finding_about(&seen)),
        Update::Notice(notice @ Notice::TurnedAway(_)) => output::warn(notice.describe()),
        _ => {}
    });
    let finished = end.as_ref().is_ok_and(|ending: &Ending| ending.outcome() != Outcome::Unfinished);
    match end {
        Ok(_) => {}
        Err(SessionError::Duel(Fault::TimedOut(stall))) => {
            findings.push(Finding::fault(stall.code(), stall.describe()))
        }
        Err(SessionError::Duel(Fault::Gone)) => findings.push(Finding::fault("left-early", tr!("stall-left"))),
        Err(error) => return Err(error),
    }
    // The faults come before the remarks.
    findings.sort_by_key(|finding| !finding.fault);
    Ok(Report { passed: findings.iter().all(|finding| !finding.fault), finished, findings })
}

/// What the report says of something that the peer was seen to do. Observations that have no `code`, the name by which
/// a report lists them, are left out.
fn finding_about(seen: &Observation) -> Option<Finding> {
    let finding = Finding::fault(seen.code()?, seen.describe());
    Some(Finding { fault: !seen.is_remark(), bytes: seen.quote(), ..finding })
}
