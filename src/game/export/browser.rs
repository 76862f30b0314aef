//! The export in a browser, which shares the page's thread and its graphics device, and ends in a download.

use std::path::PathBuf;
use std::time::Duration;

use bevy::ecs::component::Mutable;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderDevice, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::RenderResources;
use bevy::tasks::Task;
use tokio::sync::oneshot;
use wgpu::{Instance, InstanceDescriptor, PollType};

use super::{ExportError, SavedGif, Subject, draw};
use crate::game::{Background, engine};
use crate::{storage, work};

/// How often the device is asked whether it has finished.
const POLL_INTERVAL: Duration = Duration::from_millis(4);

/// Starts exports from a system.
#[derive(SystemParam)]
pub struct Exporter<'w> {
    background: Res<'w, Background>,
    device: Res<'w, RenderDevice>,
    queue: Res<'w, RenderQueue>,
    adapter_info: Res<'w, RenderAdapterInfo>,
    adapter: Res<'w, RenderAdapter>,
}

impl Exporter<'_> {
    /// Downloads the GIF under the name that ends `path`, and hands the outcome to `store`.
    pub fn start<R: Resource<Mutability = Mutable>>(
        &self,
        subject: Subject,
        path: PathBuf,
        progress: impl FnMut(usize, usize) -> bool + Send + 'static,
        store: impl FnOnce(&mut R, Result<SavedGif, ExportError>) + Send + 'static,
    ) -> Task<()> {
        let graphics = self.graphics();
        let save = async move {
            work::pause().await;
            let gif = draw(&subject, engine::offscreen(graphics), progress).await?;
            let path = storage::save_for_player(&path, &gif).map_err(ExportError::File)?;
            Ok(SavedGif { path, bytes: gif.len() })
        };
        self.background.run_async(work::on_page(save), store)
    }

    fn graphics(&self) -> RenderResources {
        // Bevy wants an instance only to make a window's surface, and the page's own is out of a system's reach.
        let instance = Instance::new(InstanceDescriptor::new_without_display_handle());
        let instance = RenderInstance(WgpuWrapper::new(instance).into());
        RenderResources(
            self.device.clone(),
            self.queue.clone(),
            self.adapter_info.clone(),
            self.adapter.clone(),
            instance,
        )
    }
}

/// Lets the page go on until the device has drawn all that it was given. Otherwise that work would pile up, and reading
/// a picture back would hold the page until all of it was done.
pub(super) async fn wait_for_drawing(app: &App) {
    let (done, mut is_done) = oneshot::channel::<()>();
    app.world().resource::<RenderQueue>().on_submitted_work_done(move || drop(done));
    while is_done.try_recv() == Err(oneshot::error::TryRecvError::Empty) {
        n0_future::time::sleep(POLL_INTERVAL).await;
        if app.world().resource::<RenderDevice>().poll(PollType::Poll).is_err() {
            return;
        }
    }
}
