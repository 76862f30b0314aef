//! A match that the computer plays with no console and no window.

use crossbeam_channel::{at, never, select};

use super::driver::Driver;
use super::{SessionError, Update};
use crate::battle::Ending;
use crate::duel::Input;

/// Plays until the match ends or fails, and gives every other update to `follow`.
pub fn run(driver: &mut Driver, mut follow: impl FnMut(Update)) -> Result<Ending, SessionError> {
    driver.step(Input::Tick);
    loop {
        for update in driver.settle() {
            match update {
                Update::Failed(error) => return Err(error),
                update => follow(update),
            }
        }
        if let Some(ending) = driver.duel.state().ending {
            return Ok(ending.what);
        }
        let news = driver.transport.as_ref().map_or_else(never, |transport| transport.news.clone());
        let deadline = driver.deadline().map_or_else(never, |deadline| at(driver.clock.instant_of(deadline)));
        select! {
            recv(news) -> news => driver.hear(news.map_err(|_| SessionError::Crashed)?),
            recv(deadline) -> _ => driver.step(Input::Tick),
        }
    }
}
