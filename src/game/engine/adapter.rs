//! Finds a graphics adapter before the renderer does, which panics without one that fits.

use bevy::tasks::block_on;
use wgpu::{Adapter, Instance, InstanceDescriptor, PowerPreference, RequestAdapterOptions, Surface};

/// An adapter that can draw into images. Holding on to it keeps its driver loaded for the renderer.
pub fn any() -> Option<Adapter> {
    request(&instance(), None)
}

/// An adapter that can present on the display. On a laptop with two, one of them may be unable to.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "winit has no window to offer until the renderer has been made")]
pub fn for_display() -> Option<Adapter> {
    use std::{num::NonZero, ptr::NonNull};

    use wgpu::rwh::{XcbDisplayHandle, XcbWindowHandle};
    use x11rb::connection::Connection;
    use x11rb::xcb_ffi::{self, XCBConnection};

    let Ok(Ok((connection, screen))) = xcb_ffi::load_libxcb().map(|()| XCBConnection::connect(None)) else {
        return any();
    };
    let root = NonZero::new(connection.setup().roots.get(screen)?.root)?;
    let display = XcbDisplayHandle::new(NonNull::new(connection.get_raw_xcb_connection()), screen as i32);
    let target = wgpu::SurfaceTargetUnsafe::RawHandle {
        raw_display_handle: Some(display.into()),
        raw_window_handle: XcbWindowHandle::new(root).into(),
    };
    let instance = instance();
    // SAFETY: the root window lasts as long as the connection, which is dropped after the surface.
    let surface = unsafe { instance.create_surface_unsafe(target) }.ok();
    request(&instance, surface.as_ref())
}

/// Other systems present whatever any adapter draws.
#[cfg(not(target_os = "linux"))]
pub fn for_display() -> Option<Adapter> {
    any()
}

fn instance() -> Instance {
    #[cfg(target_os = "linux")]
    hush_mesa();
    Instance::new(InstanceDescriptor::new_without_display_handle_from_env())
}

/// With no preference it is the system's first adapter, which is the one that drives the screen.
fn request(instance: &Instance, compatible_surface: Option<&Surface>) -> Option<Adapter> {
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::None);
    let options = RequestAdapterOptions { power_preference, compatible_surface, force_fallback_adapter: false };
    block_on(instance.request_adapter(&options)).ok()
}

/// Keeps Mesa, the graphics drivers of Linux, quiet. It asks Wayland which card to prefer, and complains at length
/// where there is no desktop session to ask. `NODEVICE_SELECT` turns that off.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "Mesa takes this choice only from the environment")]
fn hush_mesa() {
    if ["XDG_RUNTIME_DIR", "NODEVICE_SELECT"].iter().all(|name| std::env::var_os(name).is_none()) {
        // SAFETY: this happens only for a process's first app, before any thread has been started.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
}
