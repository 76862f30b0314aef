//! The game's pictures. None is a file: each is painted from shapes when it is first needed.

mod canvas;
mod shapes;
mod ship;
mod surfaces;
mod waves;

use bevy::prelude::*;

pub use canvas::{Canvas, paint, paint_area, points, sprite_of_area};
pub use shapes::{Shape, ShapeAtlas};
pub use ship::ShipArt;
pub use surfaces::{Neighbours, SurfaceAtlas, SurfacePicture};
pub use waves::waves;

pub fn plugin(app: &mut App) {
    app.init_resource::<ShapeAtlas>().init_resource::<SurfaceAtlas>();
}
