//! Slow work on Bevy's task pool, whose result wakes the loop and changes the world.

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task, futures_lite::future};
use crossbeam_channel::{Receiver, Sender};

use super::idle::Waker;
use crate::text::in_this_locale;

pub fn plugin(app: &mut App) {
    let (sender, results) = crossbeam_channel::unbounded();
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Background { sender, results, waker }).add_systems(First, apply_results);
}

#[derive(Resource)]
pub struct Background {
    sender: Sender<CommandQueue>,
    results: Receiver<CommandQueue>,
    waker: Waker,
}

impl Background {
    /// Does `work` away from the frame, and hands its result to `store` with the resource `R`.
    /// Dropping the task, or the resource, discards the result.
    pub fn run<R: Resource<Mutability = bevy::ecs::component::Mutable>, T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        store: impl FnOnce(&mut R, T) + Send + 'static,
    ) -> Task<()> {
        let (sender, waker) = (self.sender.clone(), self.waker.clone());
        let work = in_this_locale(work);
        AsyncComputeTaskPool::get().spawn(async move {
            let result = work();
            // A task that was dropped meanwhile ends here.
            future::yield_now().await;
            let mut queue = CommandQueue::default();
            queue.push(move |world: &mut World| {
                if let Some(mut resource) = world.get_resource_mut::<R>() {
                    store(&mut resource, result);
                }
            });
            if sender.send(queue).is_ok() {
                waker.wake();
            }
        })
    }
}

fn apply_results(background: Res<Background>, mut commands: Commands) {
    for mut queue in background.results.try_iter() {
        commands.append(&mut queue);
    }
}
