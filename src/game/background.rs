//! Work that a frame must not wait for. Its result wakes the loop, and is applied at the start of the next frame.
//!
//! There are two ways to start some. [`Background::queue`] is for work that must not be lost or reordered, such as
//! saving a file or closing a match. [`Background::run`] is for work that may be abandoned, such as a review.
//!
//! In a browser both are done on the page, between frames. Long work must therefore be split as [`crate::work`] says,
//! and be started with [`Background::run_async`] or [`Background::compute`].

use std::convert::Infallible;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, resume_unwind};
use std::pin::pin;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy::tasks::futures_lite::{FutureExt, future};
use bevy::tasks::{AsyncComputeTaskPool, Task};
use crossbeam_channel::{Receiver, Sender, unbounded};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::oneshot;

use super::idle::Waker;
use crate::output;
use crate::text::Locale;
use crate::work::{self, Queue};

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Background::new(waker)).add_systems(First, apply_results);
}

/// Dropping it, as the app does when it ends, waits until the queue is done.
#[derive(Resource)]
pub struct Background {
    jobs: Queue,
    courier: Courier,
    results: Receiver<Delivery>,
}

/// The result of some work, on its way to the frame.
struct Delivery {
    apply: Box<dyn FnOnce(&mut World) + Send>,
    /// Why the work failed, to be printed if the window closes before it can show that.
    failure: Option<String>,
}

/// Takes results to the frame from any thread.
#[derive(Clone)]
pub struct Courier {
    results: Sender<Delivery>,
    waker: Waker,
}

impl Courier {
    /// Writes a message at the start of the next frame.
    pub fn send(&self, message: impl Message) {
        self.deliver(None, move |world| _ = world.write_message(message));
    }

    fn deliver(&self, failure: Option<String>, apply: impl FnOnce(&mut World) + Send + 'static) {
        if self.results.send(Delivery { apply: Box::new(apply), failure }).is_ok() {
            self.waker.wake();
        }
    }
}

impl Background {
    fn new(waker: Waker) -> Self {
        let (sender, results) = unbounded();
        Self { jobs: Queue::start(), courier: Courier { results: sender, waker }, results }
    }

    /// Does `work` after all that was queued before it, even if the window closes first. `then` gets its result.
    pub fn queue<T: Send + 'static, E: Display + Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, E> + Send + 'static,
        then: impl FnOnce(&mut World, Result<T, E>) + Send + 'static,
    ) {
        self.queue_async(async move { work() }, then);
    }

    /// The same for work that has pauses.
    pub fn queue_async<T: Send + 'static, E: Display + Send + 'static>(
        &self,
        work: impl Future<Output = Result<T, E>> + Send + 'static,
        then: impl FnOnce(&mut World, Result<T, E>) + Send + 'static,
    ) {
        let courier = self.courier.clone();
        self.jobs.push_async(in_current_locale(async move {
            match AssertUnwindSafe(work).catch_unwind().await {
                Ok(result) => {
                    let failure = result.as_ref().err().map(E::to_string);
                    courier.deliver(failure, move |world| then(world, result));
                }
                // The queue goes on saving, while the panic ends the game as one in a system would.
                Err(panic) => courier.deliver(None, move |_| resume_unwind(panic)),
            }
        }));
    }

    /// The same for work that cannot fail.
    pub fn queue_infallible<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut World, T) + Send + 'static,
    ) {
        self.queue(move || Ok::<T, Infallible>(work()), move |world, Ok(result)| then(world, result));
    }

    /// Drops a value on the queue's thread, after what is queued now. It is for a value whose `drop` blocks.
    pub fn dispose_of(&self, value: impl Send + 'static) {
        self.jobs.push(move || drop(value));
    }

    /// Does `work` on the task pool, and hands its result to `store` with the resource `R`.
    ///
    /// It starts once all that is queued now is done, so it reads the files as that work leaves them.
    /// Dropping the task, or the resource, discards the result.
    pub fn run<R: Resource<Mutability = Mutable>, T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        store: impl FnOnce(&mut R, T) + Send + 'static,
    ) -> Task<()> {
        self.run_async(async move { work() }, store)
    }

    /// The same for one long call, which a browser hands to its worker.
    pub fn compute<R, I, O>(
        &self,
        function: fn(I) -> O,
        input: I,
        store: impl FnOnce(&mut R, O) + Send + 'static,
    ) -> Task<()>
    where
        R: Resource<Mutability = Mutable>,
        I: Serialize + DeserializeOwned + Send + 'static,
        O: Serialize + DeserializeOwned + Send + 'static,
    {
        self.run_async(work::run(function, input), store)
    }

    /// The same for work that has pauses.
    pub fn run_async<R: Resource<Mutability = Mutable>, T: Send + 'static>(
        &self,
        work: impl Future<Output = T> + Send + 'static,
        store: impl FnOnce(&mut R, T) + Send + 'static,
    ) -> Task<()> {
        let courier = self.courier.clone();
        let queue_done = self.mark_end_of_queue();
        let work = in_current_locale(work);
        AsyncComputeTaskPool::get().spawn(async move {
            _ = queue_done.await;
            let result = work.await;
            // A task that was dropped meanwhile ends here.
            future::yield_now().await;
            courier.deliver(None, move |world| {
                if let Some(mut resource) = world.get_resource_mut::<R>() {
                    store(&mut resource, result);
                }
            });
        })
    }

    /// For news that comes from outside the app, such as a browser's events.
    pub fn courier(&self) -> Courier {
        self.courier.clone()
    }

    /// Waits until all that is queued now is done. It is for the end of the app and for tests, never for a frame.
    pub fn wait_for_queue(&self) {
        self.jobs.wait();
    }

    /// Gives a future that is ready when the queue has got this far.
    fn mark_end_of_queue(&self) -> oneshot::Receiver<()> {
        let (marker, reached) = oneshot::channel();
        // Nothing is ever sent: dropping the sender is what wakes the receiver.
        self.dispose_of(marker);
        reached
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.wait_for_queue();
        for failure in self.results.try_iter().filter_map(|delivery| delivery.failure) {
            output::warn(failure);
        }
    }
}

/// Wraps `work` so that it speaks this thread's language, wherever it is done.
fn in_current_locale<T>(work: impl Future<Output = T>) -> impl Future<Output = T> {
    let locale = Locale::current();
    async move {
        let mut work = pin!(work);
        future::poll_fn(|context| locale.while_in_force(|| work.as_mut().poll(context))).await
    }
}

fn apply_results(background: Res<Background>, mut commands: Commands) {
    for delivery in background.results.try_iter() {
        commands.queue(delivery.apply);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What has reached the frame, in order.
    #[derive(Resource, Default)]
    struct Arrived(Vec<u32>);

    fn app() -> App {
        let mut app = App::new();
        app.add_plugins(TaskPoolPlugin::default()).init_resource::<Waker>().init_resource::<Arrived>();
        app.add_plugins(plugin);
        app
    }

    fn note(world: &mut World, number: u32) {
        world.resource_mut::<Arrived>().0.push(number);
    }

    #[test]
    fn frames_go_on_while_a_job_is_stuck_and_later_work_waits_behind_it() {
        let mut app = app();
        let (release, stuck) = unbounded();
        let background = app.world().resource::<Background>();
        background.queue_infallible(move || stuck.recv().unwrap(), note);
        background.queue_infallible(|| 2, note);
        let task = background.run(|| 3, |arrived: &mut Arrived, number| arrived.0.push(number));
        app.update();
        assert!(app.world().resource::<Arrived>().0.is_empty());

        release.send(1).unwrap();
        future::block_on(task);
        app.update();
        assert_eq!(app.world().resource::<Arrived>().0, [1, 2, 3]);
    }

    #[test]
    fn queued_work_is_done_before_the_app_is_gone() {
        let app = app();
        let (done, finished) = unbounded();
        let work = move || {
            std::thread::sleep(std::time::Duration::from_millis(20));
            done.send(())
        };
        app.world().resource::<Background>().queue(work, |_, _| {});
        drop(app);
        assert_eq!(finished.try_recv(), Ok(()));
    }
}
