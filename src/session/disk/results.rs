//! Puts the result of each match in the player's record, as soon as there is one and again if it changes.

use std::path::PathBuf;

use crate::Timed;
use crate::battle::{Event, Match};
use crate::career::{self, Finished, Repair};
use crate::duel::Notice;
use crate::storage::{Folders, without_folders};
use crate::text::tr;
use crate::work::Errand;

pub struct Results {
    folders: Folders,
    /// The current match, finished or not, if it counts for the record. It is kept after its recording is closed, since
    /// a late verdict on the opponent's honesty can change the result.
    current: Option<Finished>,
    /// Results that are not on the disk yet, oldest first.
    uncounted: Vec<Finished>,
    /// Whether the last write failed, and the player has been told.
    has_warned: bool,
    /// The reviews of finished matches. Each takes too long for a peer to wait for it.
    reviews: Vec<Errand<Vec<Repair>>>,
}

impl Results {
    pub fn new(folders: Folders) -> Self {
        Self { folders, current: None, uncounted: Vec::new(), has_warned: false, reviews: Vec::new() }
    }

    /// Follows a match of the player's own from this `state` on. `began` is in seconds since 1970.
    pub fn follow(&mut self, id: String, began: i64, recording: Option<PathBuf>, state: Match) {
        self.current = Some(Finished { id, began, ended: None, recording, state });
    }

    /// Notes the file of the match that it follows, once that has been made.
    pub fn set_recording(&mut self, path: PathBuf) {
        if let Some(current) = &mut self.current {
            current.recording = Some(path);
        }
    }

    pub fn stop_following(&mut self) {
        self.current = None;
    }

    pub fn event(&mut self, event: &Timed<Event>) {
        let Some(current) = &mut self.current else { return };
        let before = current.state.outcome();
        current.state.apply(event);
        if current.state.outcome() != before {
            self.uncounted.push(current.clone());
        }
    }

    /// Whether a result is waiting to be written.
    pub fn is_behind(&self) -> bool {
        !self.uncounted.is_empty()
    }

    /// Writes the results that are waiting, and gives what the player must be told. One that fails goes on waiting.
    pub fn write(&mut self) -> Vec<Notice> {
        let mut repairs = Vec::new();
        let mut failure = None;
        while let Some(finished) = self.uncounted.first() {
            if let Err(error) = career::count(finished, &self.folders, &mut repairs) {
                failure = Some(error);
                break;
            }
            let finished = self.uncounted.remove(0);
            self.reviews.push(career::start_judging(finished, &self.folders));
        }
        let mut notices = notices_of(&repairs);
        if let Some(error) = &failure
            && !self.has_warned
        {
            notices.push(Notice::Career(tr!("career-not-counted", cause = without_folders(error))));
        }
        self.has_warned = failure.is_some();
        notices
    }

    /// Waits for the reviews, and gives what the player must be told.
    pub fn finish(&mut self) -> Vec<Notice> {
        let repairs: Vec<Repair> = self.reviews.drain(..).filter_map(Errand::finish).flatten().collect();
        notices_of(&repairs)
    }
}

/// A warning for each file of the record or of the rival's memory that was found damaged.
pub fn notices_of(repairs: &[Repair]) -> Vec<Notice> {
    repairs.iter().map(|repair| Notice::Career(without_folders(repair))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::{Ending, Mode, Outcome, Setup, Side};
    use crate::career::Record;

    fn begin(results: &mut Results, id: &str) {
        results.follow(id.to_owned(), 0, None, Match::default());
        results.event(&Timed { at: 0, what: Event::Began(Setup { mode: Mode::Online, ..Setup::default() }) });
    }

    fn end(results: &mut Results, ending: Ending) -> Vec<Notice> {
        results.event(&Timed { at: 0, what: Event::Ended(ending) });
        results.write()
    }

    fn outcomes(folders: &Folders) -> Vec<Outcome> {
        Record::read(folders, &mut Vec::new()).unwrap().matches.iter().map(|played| played.result).collect()
    }

    #[test]
    fn a_late_verdict_corrects_the_match_where_it_stands() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::under(home.path());
        let mut first = Results::new(folders.clone());
        let mut second = Results::new(folders.clone());
        begin(&mut first, "first");
        begin(&mut second, "second");
        end(&mut first, Ending::Sunk(Side::Player));
        end(&mut second, Ending::Resigned(Side::Player));
        assert_eq!(outcomes(&folders), [Outcome::Lost, Outcome::Lost]);
        end(&mut first, Ending::Forfeit);
        assert_eq!(outcomes(&folders), [Outcome::Won, Outcome::Lost]);
        end(&mut first, Ending::Sunk(Side::Player));
        assert_eq!(outcomes(&folders), [Outcome::Lost, Outcome::Lost]);
    }

    #[test]
    fn results_that_cannot_be_written_are_told_of_once_and_written_later_in_order() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::under(home.path());
        std::fs::write(&folders.data, "a file in the folder's place").unwrap();
        let mut results = Results::new(folders.clone());
        begin(&mut results, "first");
        assert_eq!(end(&mut results, Ending::Forfeit).len(), 1);
        begin(&mut results, "second");
        assert_eq!(end(&mut results, Ending::Resigned(Side::Player)), []);
        std::fs::remove_file(&folders.data).unwrap();
        assert_eq!(results.write(), []);
        assert_eq!(outcomes(&folders), [Outcome::Won, Outcome::Lost]);
    }
}
