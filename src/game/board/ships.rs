//! Ships afloat, going down, on the bottom, and *in hand*, which is a ship that the player is placing.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use bevy::prelude::*;

use super::space::{Board, DrawBoards, centre, depth};
use crate::battle::{Direction, Placement, Sector, Ship, Side};
use crate::figure::Figure;
use crate::game::Stage;
use crate::game::art::ShipArt;
use crate::game::stage::AFTERMATH;
use crate::game::theme::hex;
use crate::game::visibility::shown_if;
use crate::ships;

/// The tint of a ship in hand where it may be put down, and where it may not.
const FITTING: u32 = 0xFFE2A0;
const NOT_FITTING: u32 = 0xFF6A6A;
const UNDER_WATER: u32 = 0x83A9C2;
/// The opacity of a ship that is in hand or under water.
const TINTED_OPACITY: f32 = 0.85;
/// How far the waves lift a ship, in sectors, and how far they turn one that is a sector long, in radians.
const BOB_HEIGHT: f32 = 0.025;
const BOB_ANGLE: f32 = 0.04;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn).add_systems(PostUpdate, (paint, place).in_set(DrawBoards));
}

/// One of the two sprites of a ship.
#[derive(Component, Clone, Copy)]
struct ShipSprite {
    owner: Side,
    ship: Ship,
    layer: Layer,
}

#[derive(Clone, Copy)]
enum Layer {
    Hull,
    /// The shadow and the foam around the hull.
    Wake,
}

/// Gives a new board the sprites of every ship that any rules have. Those that are not in play stay hidden.
fn spawn(added: On<Add, Board>, boards: Query<&Board>, mut commands: Commands) -> Result {
    let &Board(owner) = boards.get(added.entity)?;
    for ship in Ship::ALL.into_iter().chain(Ship::PAPER) {
        for layer in [Layer::Hull, Layer::Wake] {
            let sprite = (ShipSprite { owner, ship, layer }, Sprite::default(), Visibility::Hidden);
            commands.entity(added.entity).with_child(sprite);
        }
    }
    Ok(())
}

/// The pictures of one ship, and what they were painted from.
struct Pictures {
    figure: Arc<Figure>,
    length: u8,
    hull: Handle<Image>,
    wake: Handle<Image>,
}

impl Pictures {
    fn paint(figure: Arc<Figure>, length: u8, images: &mut Assets<Image>) -> Self {
        let art = ShipArt::new(&figure, length);
        Self { figure, length, hull: images.add(art.hull), wake: images.add(art.wake) }
    }

    fn are_of(&self, figure: &Arc<Figure>, length: u8) -> bool {
        self.length == length && Arc::ptr_eq(&self.figure, figure)
    }
}

/// Gives each sprite its picture. A ship is painted again only when its figure or its length has changed.
fn paint(
    stage: Res<Stage>,
    sprites: Query<(&ShipSprite, &mut Sprite)>,
    mut images: ResMut<Assets<Image>>,
    mut pictures_by_ship: Local<[Option<Pictures>; Ship::COUNT]>,
) {
    let rules = stage.state.setup.rules;
    for (&ShipSprite { ship, layer, .. }, mut sprite) in sprites {
        let length = rules.length(ship);
        if length == 0 {
            continue;
        }
        let figure = ships::figure(&stage.state.figures, rules, ship);
        let kept = &mut pictures_by_ship[ship.index()];
        kept.take_if(|pictures| !pictures.are_of(&figure, length));
        let pictures = kept.get_or_insert_with(|| Pictures::paint(figure, length, &mut images));

        let hull_size = vec2(length.into(), 1.0);
        let (image, size) = match layer {
            Layer::Hull => (&pictures.hull, hull_size),
            Layer::Wake => (&pictures.wake, hull_size + ShipArt::MARGIN),
        };
        if sprite.image != *image {
            sprite.image = image.clone();
            sprite.custom_size = Some(size);
        }
    }
}

fn place(stage: Res<Stage>, sprites: Query<(&ShipSprite, &mut Sprite, &mut Transform, &mut Visibility)>) {
    let sinkings = sinkings(&stage);
    for (&ShipSprite { owner, ship, layer }, sprite, mut transform, mut visibility) in sprites {
        let look = Look::of(&stage, owner, ship, &sinkings);
        visibility.set_if_neq(shown_if(look.is_some()));
        if let Some(look) = look {
            transform.set_if_neq(look.transform(layer, stage.sea_time()));
            sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(look.colour(layer));
        }
    }
}

/// A shot that has sunk one of `owner`'s ships.
struct Sinking {
    owner: Side,
    sector: Sector,
    /// From 0, afloat, to 1, on the bottom.
    progress: f32,
}

fn sinkings(stage: &Stage) -> Vec<Sinking> {
    let mut sinkings = Vec::new();
    for (shot, answer) in stage.landed().filter(|(shot, _)| shot.sank) {
        let progress = stage.progress(answer.at, AFTERMATH).unwrap_or(1.0);
        sinkings.push(Sinking { owner: shot.by.other(), sector: shot.target, progress });
    }
    sinkings
}

/// Where a ship is drawn, and how.
struct Look {
    origin: Sector,
    direction: Direction,
    length: f32,
    /// The tint of a ship that the player is placing.
    in_hand: Option<Color>,
    /// From 0, afloat, to 1, on the bottom.
    sunk: f32,
}

impl Look {
    /// A ship has no look if it is not in play, or if the player may not know where it lies.
    fn of(stage: &Stage, owner: Side, ship: Ship, sinkings: &[Sinking]) -> Option<Self> {
        let state = &stage.state;
        let length = f32::from(state.setup.rules.length(ship));
        if length == 0.0 {
            return None;
        }
        if owner == Side::Player && !state.ready && state.fleet.next_ship() == Some(ship) && stage.has_match() {
            let origin = stage.view.cursor;
            let direction = stage.view.direction;
            let tint = if state.fleet.fit(ship, origin, direction).is_ok() { FITTING } else { NOT_FITTING };
            let in_hand = Some(hex(tint).with_alpha(TINTED_OPACITY));
            return Some(Self { origin, direction, length, in_hand, sunk: 0.0 });
        }
        let placement = known_placement(stage, owner, ship)?;
        let sinking =
            sinkings.iter().find(|sinking| sinking.owner == owner && placement.sectors().contains(sinking.sector));
        let sunk = sinking.map_or(0.0, |sinking| sinking.progress);
        Some(Self { origin: placement.origin(), direction: placement.direction(), length, in_hand: None, sunk })
    }

    /// How far it has tipped onto its side: from 0 to 1, over the first half of its sinking.
    fn heeled_over(&self) -> f32 {
        EaseFunction::SmoothStep.sample_clamped(self.sunk * 2.0)
    }

    /// How far under water it is: from 0 to 1, beginning when it has nearly tipped over.
    fn submerged(&self) -> f32 {
        EaseFunction::SmoothStep.sample_clamped(self.sunk * 1.6 - 0.6)
    }

    fn colour(&self, layer: Layer) -> Color {
        match (layer, self.in_hand) {
            (Layer::Hull, Some(tint)) => tint,
            (Layer::Hull, None) => Color::WHITE.mix(&hex(UNDER_WATER).with_alpha(TINTED_OPACITY), self.submerged()),
            (Layer::Wake, Some(_)) => Color::NONE,
            (Layer::Wake, None) => Color::WHITE.with_alpha(1.0 - self.submerged()),
        }
    }

    fn transform(&self, layer: Layer, sea_time: f32) -> Transform {
        let depth = match (layer, self.in_hand) {
            (Layer::Hull, Some(_)) => depth::SHIP_IN_HAND,
            (Layer::Hull, None) => depth::SHIP,
            (Layer::Wake, _) => depth::WAKE,
        };
        let heading = if self.direction == Direction::Vertical { FRAC_PI_2 } else { 0.0 };
        let middle = centre(self.origin) + Vec2::from_angle(heading) * (self.length - 1.0) / 2.0;
        // The wave reaches each ship at its own time, and no longer moves a wreck.
        let wave = Vec2::from_angle(sea_time * 1.5 + middle.x + middle.y) * (1.0 - self.sunk);
        // A sinking ship swings round and narrows as it heels, and partly rights itself under water.
        let heeled = self.heeled_over();
        let submerged = self.submerged();
        let swing = BOB_ANGLE * wave.x + 0.55 * heeled - 0.3 * submerged;
        Transform {
            translation: (middle + Vec2::Y * wave.y * BOB_HEIGHT).extend(depth),
            rotation: Quat::from_rotation_z(heading + swing / self.length),
            scale: vec3(1.0 - 0.05 * submerged, 1.0 - 0.35 * heeled + 0.25 * submerged, 1.0),
        }
    }
}

/// Where a ship lies, if the player may know.
fn known_placement(stage: &Stage, owner: Side, ship: Ship) -> Option<Placement> {
    let chart = stage.chart(Side::Player);
    match (owner, &stage.shown_opponent_fleet) {
        (Side::Player, _) => stage.state.fleet.get(ship),
        (Side::Opponent, Some(fleet)) => fleet.get(ship),
        // The hits on a sunk ship leave only one placement that it can have.
        (Side::Opponent, None) if chart.is_sunk(ship) => chart.candidates(ship).next(),
        (Side::Opponent, None) => None,
    }
}
