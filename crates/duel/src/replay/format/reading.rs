//! Works out which layout a key file was written in.
//!
//! The file is read by each layout in turn. Every oddity of a reading earns it a penalty, and the lowest total wins.

use bnv2_rules::keys::Key;

use super::PRESS_LIMIT;
use super::body::{Body, Run, Shape, Totals, sum, unsigned};
use super::footer::Footer;
use super::layout::{LENGTH_PREFIX, Layout, Numbers};

// The penalties. A layout that departs from the format in one way, and so explains the whole file, must cost less
// than the standard layout, by which the same file looks damaged.
/// For each way in which a layout departs from the format.
const DEPARTURE: u32 = 2;
/// For a checksum that is wrong or missing.
const SMALL_DAMAGE: u32 = 2;
/// For anything else that a layout leaves unexplained, such as unknown keys or bytes left over.
const DAMAGE: u32 = 3;

/// A file, read by one layout.
#[derive(Clone, Copy, Debug)]
pub struct Reading<'a> {
    pub file: &'a [u8],
    /// How each press is written (its *shape*), according to the file's version. A *layout* is a shape and a form of
    /// header.
    pub declared: Shape,
    pub layout: Layout,
    /// The number of presses, as the header gives it.
    pub count: i32,
    /// As the header gives it.
    pub duration: i32,
    /// Where the body begins in the file.
    pub body_at: usize,
    pub body: Body<'a>,
    pub totals: Totals,
    /// The checksum after the body. There is none if the file ends first, or its count is wrong.
    pub footer: Option<Footer>,
    /// The number of presses, where the checksum shows that the header has it wrong.
    pub true_count: Option<usize>,
}

impl<'a> Reading<'a> {
    /// The reading that explains the file best, unless no layout finds a whole header in it.
    pub fn best(file: &'a [u8], declared: Shape) -> Option<Self> {
        let standard = Layout::standard(declared);
        let mut best = Self::by(standard, file, declared);
        let mut least_penalty = best.map_or(u32::MAX, |reading| reading.penalty());
        for header in standard.with_each_header() {
            // Every other layout has at least one departure, so none can do better than this.
            if least_penalty <= DEPARTURE {
                break;
            }
            let count = header.number_in(file, header.count_field());
            if !count.is_some_and(|count| (1..=PRESS_LIMIT as i32).contains(&count)) {
                continue;
            }
            for layout in header.with_each_body() {
                if let Some(reading) = Self::by(layout, file, declared)
                    && reading.is_credible()
                    && reading.penalty() < least_penalty
                {
                    least_penalty = reading.penalty();
                    best = Some(reading);
                }
            }
        }
        best
    }

    /// Reads the file by one layout. It is `None` if the file does not fit that layout at all.
    fn by(layout: Layout, file: &'a [u8], declared: Shape) -> Option<Self> {
        let count = layout.number_in(file, layout.count_field())?;
        let duration = layout.number_in(file, layout.duration_field())?;
        let promised = usize::try_from(count).unwrap_or(0);

        let mut body_at = layout.header_end();
        if layout.keys_have_length {
            let length = unsigned(file.get(body_at..body_at + LENGTH_PREFIX)?, false);
            if length != promised as u64 {
                return None;
            }
            body_at += LENGTH_PREFIX;
        }
        // One press more than the limit is enough to tell that the file is over it.
        let most = PRESS_LIMIT + 1;
        let Layout { shape, little_endian, .. } = layout;
        let body = if layout.counts_bytes {
            Body { bytes: file[body_at..].get(..promised)?, shape, little_endian, count: most }
        } else {
            Body { bytes: &file[body_at..], shape, little_endian, count: promised.min(most) }
        };

        let totals = body.totals();
        let mut reading =
            Self { file, declared, layout, count, duration, body_at, body, totals, footer: None, true_count: None };
        if reading.is_whole() {
            reading.footer = Footer::read(reading.rest(), totals.sum);
        }
        if shape == Shape::Plain && !reading.sum_is_explained() {
            reading.find_true_count();
        }
        Some(reading)
    }

    /// Looks for a body of another length that the file's last bytes are the checksum of.
    fn find_true_count(&mut self) {
        let after_header = &self.file[self.body_at..];
        let mut held = after_header.iter().take_while(|&&byte| Key::from_byte(byte).is_some()).count();
        // A checksum may itself look like a key. But in a file that is cut short, the last byte more likely is a key.
        if held == after_header.len() && held > self.body.count + 1 {
            held -= 1;
        }
        if held == 0 || held == self.body.count {
            return;
        }
        let (keys, rest) = after_header.split_at(held);
        let Some(footer) = Footer::read(rest, sum(keys)) else { return };
        if footer.stored != sum(keys) as u8 || footer.length != rest.len() {
            return;
        }
        self.true_count = Some(held);
        self.footer = None;
        if held < self.body.count {
            self.body.bytes = keys;
            self.totals = self.body.totals();
        }
    }

    /// Whether it has all that the header promises.
    pub fn is_whole(&self) -> bool {
        if self.layout.counts_bytes {
            return self.totals.length == self.body.bytes.len();
        }
        self.totals.presses >= usize::try_from(self.count).unwrap_or(0)
    }

    pub fn body_end(&self) -> usize {
        self.body_at + self.totals.length
    }

    /// What follows the presses.
    pub fn rest(&self) -> &'a [u8] {
        &self.file[self.body_end()..]
    }

    /// Whether the checksum is right, or would be with lower-case keys made upper-case and unknown keys left out. For a
    /// shape that the version does not call for, the sum of all the body's bytes is accepted too.
    pub fn sum_is_explained(&self) -> bool {
        let Some(Footer { stored, .. }) = self.footer else { return false };
        if stored == self.totals.sum as u8 || stored == self.totals.sum_of_corrected_keys as u8 {
            return true;
        }
        // A program that writes another shape of body tends to add up all its bytes.
        self.layout.shape != self.declared && stored == sum(&self.file[self.body_at..self.body_end()]) as u8
    }

    /// Whether it makes enough sense to be preferred to the layout that the file's version calls for.
    fn is_credible(&self) -> bool {
        let Layout { shape, numbers, counts_bytes, .. } = self.layout;
        let is_mostly_keys = 2 * self.totals.unknown < self.totals.presses;
        if !is_mostly_keys {
            return false;
        }
        // The wilder guesses are only believed if they account for every press exactly.
        let is_wild_guess = shape != self.declared || matches!(numbers, Numbers::Swapped | Numbers::Short);
        let fits_exactly = self.is_whole() && self.totals.run_past_count.is_none();
        if is_wild_guess && !fits_exactly {
            return false;
        }
        // Any three bytes would pass for a key and its time, so in these layouts the times must make sense too.
        let must_keep_time = counts_bytes || matches!(shape, Shape::TimeFirst(_) | Shape::TimesLast(_));
        let is_late = |run: Run| run.time.is_some_and(|time| time > self.duration as u64);
        !(must_keep_time && self.body.runs().any(is_late))
    }

    fn penalty(&self) -> u32 {
        let is_footer_too_wide = self.footer.is_some_and(|footer| footer.excess.is_some());
        let departures = self.layout.departures(self.declared) + u32::from(is_footer_too_wide);

        let has_impossible_count = !(0..=PRESS_LIMIT as i32).contains(&self.count);
        let has_unknown_keys = self.totals.unknown > 0;
        let is_mostly_unknown = 2 * self.totals.unknown > self.totals.presses;
        let overruns = self.totals.run_past_count.is_some();
        let has_bytes_left_over = self.footer.is_some_and(|footer| self.rest().len() > footer.length);
        let faults = [has_impossible_count, has_unknown_keys, is_mostly_unknown, overruns, has_bytes_left_over];
        let damage: u32 = faults.into_iter().map(u32::from).sum();

        DEPARTURE * departures + DAMAGE * damage + self.penalty_of_ending()
    }

    fn penalty_of_ending(&self) -> u32 {
        if self.true_count.is_some() || !self.is_whole() {
            DAMAGE
        } else if self.sum_is_explained() {
            0
        } else {
            SMALL_DAMAGE
        }
    }
}
