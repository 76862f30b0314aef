//! What each cell's own sprite shows: open water, the mist that hides it, or its place on the review's heat map.

use bevy::prelude::*;

use super::grid::Cell;
use super::space::{DrawBoards, centre};
use crate::Millis;
use crate::battle::{Sector, Sectors, Side};
use crate::computer::GradedShot;
use crate::game::Stage;
use crate::game::art::{Neighbours, SurfaceAtlas, SurfacePicture};
use crate::game::theme::{self, for_sprite, hex};

/// Open water is only a small wave, and leaves the rest of its cell to the sea that lies behind.
const WAVE_SIZE: Vec2 = Vec2::new(0.3, 0.13);
const WAVE_COLOUR: u32 = 0xCFE3EE;
const WAVE_OPACITY: f32 = 0.08;

const MIST_COLOUR: u32 = 0xA9C2D8;
const MIST_OPACITY: f32 = 0.24;
/// How long the mist takes to clear from a sector that was shot at, and to lift from all when the match is over.
const CLEARING_TIME: Millis = 400;
const LIFTING_TIME: Millis = 1400;

const HEAT_OPACITY: f32 = 0.85;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (follow_stage, show).chain().in_set(DrawBoards));
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub enum Surface {
    #[default]
    Water,
    /// Nothing is known of the sector yet.
    Mist {
        /// The mist thins out towards these.
        clear_neighbours: Neighbours,
        /// About 1 while it lies undisturbed, and down to 0 as it clears.
        thickness: f32,
    },
    /// How likely a ship was here, from 0 for cold to 1 for hot.
    Heat(f32),
}

fn follow_stage(stage: Res<Stage>, cells: Query<(&Cell, &mut Surface)>) {
    let heat_map = stage.graded.as_ref().map(HeatMap::new);
    let mist = Mist::new(&stage);
    for (cell, mut surface) in cells {
        surface.set_if_neq(match (cell.owner, &heat_map) {
            (Side::Player, _) => Surface::Water,
            (Side::Opponent, Some(heat_map)) => heat_map.surface(cell.sector),
            (Side::Opponent, None) => mist.surface(cell.sector),
        });
    }
}

fn show(atlas: Res<SurfaceAtlas>, cells: Query<(&Surface, &mut Sprite), Changed<Surface>>) {
    for (&surface, mut sprite) in cells {
        *sprite = match surface {
            Surface::Water => atlas.sprite(SurfacePicture::Wave, WAVE_SIZE, hex(WAVE_COLOUR).with_alpha(WAVE_OPACITY)),
            Surface::Mist { clear_neighbours, thickness } => {
                let colour = hex(MIST_COLOUR).with_alpha(MIST_OPACITY * thickness);
                atlas.sprite(SurfacePicture::Mist(clear_neighbours), Vec2::ONE, colour)
            }
            Surface::Heat(heat) => {
                let colour = for_sprite(theme::PANEL).mix(&for_sprite(theme::ACCENT), heat).with_alpha(HEAT_OPACITY);
                atlas.sprite(SurfacePicture::Square, Vec2::ONE, colour)
            }
        };
    }
}

/// The chances that the player had just before the shot under review.
struct HeatMap<'a> {
    shot: &'a GradedShot,
    best_chance: f64,
}

impl<'a> HeatMap<'a> {
    fn new(shot: &'a GradedShot) -> Self {
        let best_chance = Sector::all().map(|sector| shot.chances.at(sector)).fold(0.0, f64::max);
        Self { shot, best_chance }
    }

    fn surface(&self, sector: Sector) -> Surface {
        let chance = self.shot.chances.at(sector);
        if chance <= 0.0 {
            return Surface::Water;
        }
        // The lower the best chance on the board, the dimmer the whole map.
        let hottest = 0.5 * self.best_chance.sqrt();
        Surface::Heat(((chance / self.best_chance).powi(3) * hottest) as f32)
    }
}

/// The mist over the opponent's board at one moment.
struct Mist {
    /// The sectors that the player knows nothing of.
    unknown: Sectors,
    /// The sectors that have just been shot at, each with the share of its mist that is left.
    clearing: Vec<(Sector, f32)>,
    /// The share of all the mist that is left. It is 1 until the match ends.
    remaining: f32,
    sea_time: f32,
}

impl Mist {
    fn new(stage: &Stage) -> Self {
        let mut clearing = Vec::new();
        for (shot, answer) in stage.landed().filter(|(shot, _)| shot.by == Side::Player) {
            if let Some(progress) = stage.progress(answer.at, CLEARING_TIME) {
                clearing.push((shot.target, 1.0 - progress.sqrt()));
            }
        }
        let lifted = match stage.ending() {
            Some(ending) => stage.progress(ending.at, LIFTING_TIME).unwrap_or(1.0),
            None => 0.0,
        };
        Self {
            unknown: stage.chart(Side::Player).open(),
            clearing,
            remaining: 1.0 - lifted,
            sea_time: stage.sea_time(),
        }
    }

    fn surface(&self, sector: Sector) -> Surface {
        if self.remaining <= 0.0 {
            return Surface::Water;
        }
        if self.unknown.contains(sector) {
            // There is no mist beyond the board either.
            let is_clear = |dx, dy| sector.offset(dx, dy).is_none_or(|neighbour| !self.unknown.contains(neighbour));
            let thickness = self.remaining * self.billow(sector);
            return Surface::Mist { clear_neighbours: Neighbours::matching(is_clear), thickness };
        }
        match self.clearing.iter().find(|(cleared, _)| *cleared == sector) {
            Some((_, left)) => Surface::Mist { clear_neighbours: Neighbours::ALL, thickness: self.remaining * left },
            None => Surface::Water,
        }
    }

    /// A number near 1 that makes banks of thicker and thinner mist, which drift as the sea runs.
    fn billow(&self, sector: Sector) -> f32 {
        let place = centre(sector) - Vec2::X * 0.16 * self.sea_time;
        1.0 + 0.12 * place.dot(vec2(0.5, 0.35)).sin() + 0.08 * place.dot(vec2(-0.4, 0.75)).cos()
    }
}
