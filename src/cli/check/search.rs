//! Searches what a class has handed in, so that everybody gets a row in the report.
//!
//! Each thing directly inside a folder that was named is taken for one student's submission.
//!
//! *Named* means given on the command line. To *mark* a file is to check it, as a teacher does, and give it a row.

use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use super::item::Item;
use super::kind::{Assignment, Kind, is_clutter, is_hidden};
use super::obstacle::Obstacle;
use super::report::{Finding, Marked};
use crate::text::{tidy, tr};
use crate::{figure_file, replay};

/// The most names that a message lists, and the most characters of each.
const NAMES_LISTED: usize = 8;
const NAME_LENGTH: usize = 80;

pub struct Results {
    pub rows: Vec<Marked>,
    /// The source code and notes that lie loose in a folder that was named, and have no row.
    pub passed_over: Vec<String>,
}

/// Marks each file that is named, and the files of the assignment at any depth in each folder and zip file.
pub fn search(paths: &[PathBuf], assignment: Assignment, examine: &dyn Fn(&[u8]) -> Vec<Finding>) -> Results {
    // The bar draws on standard error, and only if that is a terminal.
    let progress = ProgressBar::new(paths.len() as u64);
    let mut search = Search { assignment, examine, progress, rows: Vec::new(), passed_over: Vec::new() };
    for path in paths {
        search.visit_named(&Item::on_disk(path.clone()));
        search.progress.inc(1);
    }
    search.progress.finish_and_clear();
    Results { rows: search.rows, passed_over: search.passed_over }
}

/// The first few of `names`, for a message.
fn listed(names: &[String]) -> String {
    let mut quoted: Vec<String> = names.iter().take(NAMES_LISTED).map(|name| tidy(name, NAME_LENGTH)).collect();
    if names.len() > NAMES_LISTED {
        quoted.push(tr!("check-more-files", count = names.len() - NAMES_LISTED));
    }
    quoted.join(", ")
}

struct Search<'a> {
    assignment: Assignment,
    /// Finds what is wrong with the bytes of one file.
    examine: &'a dyn Fn(&[u8]) -> Vec<Finding>,
    progress: ProgressBar,
    rows: Vec<Marked>,
    /// The names of the files that were not marked, in the folders that are being searched.
    passed_over: Vec<String>,
}

/// How many rows and passed-over files a search had at some point.
#[derive(Clone, Copy)]
struct Checkpoint {
    rows: usize,
    passed_over: usize,
}

impl Search<'_> {
    /// Searches a path from the command line, which always gets at least one row.
    fn visit_named(&mut self, item: &Item) {
        let before = self.checkpoint();
        if let Err(obstacle) = self.search_named(item) {
            self.report_obstacle(item, &obstacle);
        }
        if self.rows.len() == before.rows {
            self.report_no_files(item, before);
        }
    }

    /// A file that is named is marked whatever it looks like, unless it is an archive.
    fn search_named(&mut self, item: &Item) -> Result<(), Obstacle> {
        let submissions = if item.is_folder() {
            contents(item)?
        } else {
            match self.kind_of(item)? {
                Kind::Zip => self.submissions_in_zip(item)?,
                Kind::OtherArchive => return Err(Obstacle::OtherArchive),
                _ => return self.mark(item),
            }
        };
        self.progress.inc_length(submissions.len() as u64);
        for submission in submissions {
            self.visit_submission(&submission);
            self.progress.inc(1);
        }
        Ok(())
    }

    /// The submissions are the top entries, unless a single folder wraps them, as when a class's folder is zipped.
    fn submissions_in_zip(&mut self, item: &Item) -> Result<Vec<Item>, Obstacle> {
        let outermost = self.unzip(item)?;
        if let [wrapper] = &outermost[..] {
            let inner = contents(wrapper)?;
            let has_loose_work =
                inner.iter().any(|item| self.assignment.has_usual_extension(&item.name) && !item.is_folder());
            if !inner.is_empty() && !has_loose_work {
                return Ok(inner);
            }
        }
        Ok(outermost)
    }

    /// Searches one student's submission, and gives it a row even if it has nothing to mark.
    fn visit_submission(&mut self, item: &Item) {
        let before = self.checkpoint();
        // At this level a link to a folder is followed, since the teacher may have gathered the class with links.
        let is_folder_to_search = item.is_folder() && !leads_in_a_circle(item);
        let visited = if is_folder_to_search { self.visit_folder(item) } else { self.visit(item) };
        if let Err(obstacle) = visited {
            self.report_obstacle(item, &obstacle);
        }
        if self.rows.len() > before.rows || is_hidden(&item.name) || leads_in_a_circle(item) {
            self.passed_over.truncate(before.passed_over);
            return;
        }
        let kind = if item.is_folder() { None } else { self.kind_of(item).ok() };
        match kind {
            // Loose source code or notes get no row. They stay in `passed_over`, to be named in a warning.
            Some(Kind::Companion) => {}
            Some(Kind::Other) => {
                self.passed_over.truncate(before.passed_over);
                self.rows.push(Marked::new(&item.path, vec![Finding::fault("no-files", tr!("check-other-file"))]));
            }
            _ => self.report_no_files(item, before),
        }
    }

    /// Searches something inside a submission.
    fn visit(&mut self, item: &Item) -> Result<(), Obstacle> {
        if item.is_folder() {
            return match item.link_target() {
                None => self.visit_folder(item),
                Some(target) if leads_in_a_circle(item) || leads_into_own_folder(item, &target) => Ok(()),
                // It could lead to another student's work, or to the whole disk.
                Some(_) => Err(Obstacle::Link),
            };
        }
        match self.kind_of(item)? {
            Kind::Wanted => self.mark(item)?,
            Kind::Zip => {
                let items = self.unzip(item)?;
                self.visit_all(&items);
            }
            Kind::OtherArchive => return Err(Obstacle::OtherArchive),
            Kind::Companion | Kind::Other => self.passed_over.push(item.name.clone()),
        }
        Ok(())
    }

    fn visit_folder(&mut self, folder: &Item) -> Result<(), Obstacle> {
        self.visit_all(&contents(folder)?);
        Ok(())
    }

    fn visit_all(&mut self, items: &[Item]) {
        for item in items {
            if let Err(obstacle) = self.visit(item) {
                self.report_obstacle(item, &obstacle);
            }
        }
    }

    fn unzip(&mut self, item: &Item) -> Result<Vec<Item>, Obstacle> {
        let archive = item.archive()?;
        if archive.has_repeated_names() {
            self.report_obstacle(item, &Obstacle::RepeatedNames);
        }
        contents(&item.as_folder(archive))
    }

    fn kind_of(&self, file: &Item) -> Result<Kind, Obstacle> {
        Ok(self.assignment.kind_of(&file.name, &file.start()?))
    }

    fn mark(&mut self, file: &Item) -> Result<(), Obstacle> {
        let limit = match self.assignment {
            Assignment::Replay => replay::FILE_LIMIT,
            Assignment::Figure => figure_file::FILE_LIMIT,
        };
        let findings = (self.examine)(&file.read(limit)?);
        self.rows.push(Marked::new(&file.path, findings));
        Ok(())
    }

    fn report_obstacle(&mut self, item: &Item, obstacle: &Obstacle) {
        self.rows.push(Marked::new(&item.path, vec![Finding::fault(obstacle.code(), obstacle.to_string())]));
    }

    /// Gives a row to a folder or an archive with nothing to mark. The row lists the files that were passed over after
    /// the checkpoint `since`.
    fn report_no_files(&mut self, item: &Item, since: Checkpoint) {
        let held = self.passed_over.split_off(since.passed_over);
        let message =
            if held.is_empty() { tr!("check-no-files") } else { tr!("check-only-other-files", files = listed(&held)) };
        self.rows.push(Marked::new(&item.path, vec![Finding::fault("no-files", message)]));
    }

    fn checkpoint(&self) -> Checkpoint {
        Checkpoint { rows: self.rows.len(), passed_over: self.passed_over.len() }
    }
}

/// What a folder holds that a student may have put there.
fn contents(folder: &Item) -> Result<Vec<Item>, Obstacle> {
    let mut children = folder.children()?;
    children.retain(|child| !is_clutter(&child.name));
    Ok(children)
}

/// Whether it is a link to a folder that it lies in.
fn leads_in_a_circle(item: &Item) -> bool {
    let Some(target) = item.link_target() else { return false };
    real_folder_of(&item.path).is_some_and(|folder| folder.starts_with(target))
}

/// Whether a link leads to something in its own folder, which is searched anyway.
fn leads_into_own_folder(link: &Item, target: &Path) -> bool {
    real_folder_of(&link.path).is_some_and(|folder| target.starts_with(folder))
}

fn real_folder_of(path: &Path) -> Option<PathBuf> {
    path.parent()?.canonicalize().ok()
}
