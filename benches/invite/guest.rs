//! A guest that drives a real session as the window does, and records as it does.

use std::sync::mpsc::{self, Receiver};
use std::thread::sleep;
use std::time::{Duration, Instant};

use bnv2::battle::{Event, Sector, Side};
use bnv2::duel::{Intent, Phase, Status};
use bnv2::keys::ComboBook;
use bnv2::protocol::Route;
use bnv2::session::{Against, Handle, Overrides, Session, Update};
use bnv2::settings::Settings;
use bnv2::storage::Folders;
use test_support::measure::ms_since;

use crate::timing::{PAUSE, SETTLING, SHOTS, hand_in};

struct Guest {
    handle: Handle,
    woken: Receiver<()>,
    status: Status,
    answers: usize,
}

impl Guest {
    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            self.woken.recv_timeout(Duration::from_secs(30)).expect("the match goes on");
            for update in self.handle.updates() {
                match update {
                    Update::Status(status) => self.status = status,
                    Update::Event(event) if matches!(event.what, Event::Answered(Side::Player, _)) => self.answers += 1,
                    Update::Failed(error) => panic!("{error}"),
                    _ => {}
                }
            }
        }
    }
}

/// What one match has measured, in ms.
pub struct Timings {
    pub route: Option<Route>,
    /// Until ships can be placed.
    pub connecting: f64,
    /// From each shot to its answer.
    pub shots: Vec<f64>,
}

pub fn play(relay: &str, code: &str) {
    let overrides = Overrides { relay: Some(relay.into()), ..Overrides::default() };
    let timings = time_match(Against::joining(code, None).unwrap(), overrides);
    hand_in(timings.route == Some(Route::Relayed), timings.connecting, timings.shots);
}

pub fn time_match(against: Against, overrides: Overrides) -> Timings {
    let (home, (wake, woken)) = (tempfile::tempdir().unwrap(), mpsc::channel());
    let start = Instant::now();
    let plan = overrides.plan(against, &Settings::default(), &Folders::under(home.path()));
    let handle = Session::open(plan, ComboBook::built_in()).unwrap().spawn(false, move || _ = wake.send(()));
    let mut guest = Guest { handle, woken, status: Status::default(), answers: 0 };
    guest.wait_until(|guest| guest.status.phase.is_placing());
    let connecting = ms_since(start);

    guest.handle.send(Intent::Shuffle);
    guest.handle.send(Intent::Ready);
    sleep(SETTLING);
    let mut shots = Vec::new();
    for turn in 0..SHOTS {
        guest.wait_until(|guest| guest.status.phase == Phase::YourTurn);
        sleep(PAUSE);
        let start = Instant::now();
        guest.handle.send(Intent::Fire(Sector::new(turn % 10, turn / 10).unwrap()));
        guest.wait_until(|guest| guest.answers > turn);
        shots.push(ms_since(start));
        sleep(PAUSE);
    }
    Timings { route: guest.status.route, connecting, shots }
}
