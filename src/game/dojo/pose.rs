//! How a sailor on deck stands, and where that puts its joints. Lengths are in the deck's units: see `space`.

use bevy::prelude::*;

/// From the hip to the neck.
pub const TORSO: f32 = 84.0;
/// The length of an upper arm, and of a forearm.
pub const ARM: f32 = 46.0;
/// The length of a thigh, and of a shin.
pub const LEG: f32 = 58.0;
/// From the neck down to the shoulders.
const SHOULDER_DROP: f32 = 14.0;

/// Indices into `hands` and `feet`: of the limb that is further from the viewer, and of the nearer one.
pub const FAR: usize = 0;
pub const NEAR: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Where the figure is on the deck, or above it in a jump. `hip` and `feet` are measured from here.
    pub spot: Vec2,
    pub hip: Vec2,
    /// Radians forwards from upright.
    pub lean: f32,
    /// Measured from the shoulder.
    pub hands: [Vec2; 2],
    pub feet: [Vec2; 2],
    /// Radians that the whole body is turned about the hip.
    pub spin: f32,
    /// From 1, facing right, to -1, facing left.
    pub facing: f32,
}

impl Pose {
    /// At rest, with the fists up.
    pub const READY: Self = Self {
        spot: Vec2::ZERO,
        hip: vec2(0.0, 108.0),
        lean: 0.12,
        hands: [vec2(58.0, 4.0), vec2(38.0, -16.0)],
        feet: [vec2(-42.0, 8.0), vec2(40.0, 8.0)],
        spin: 0.0,
        facing: 1.0,
    };

    /// A blend that is this pose at a `weight` of 0, and `goal` at 1.
    pub fn towards(self, goal: Self, weight: f32) -> Self {
        Self {
            spot: self.spot.lerp(goal.spot, weight),
            hip: self.hip.lerp(goal.hip, weight),
            lean: self.lean.lerp(goal.lean, weight),
            hands: [FAR, NEAR].map(|limb| self.hands[limb].lerp(goal.hands[limb], weight)),
            feet: [FAR, NEAR].map(|limb| self.feet[limb].lerp(goal.feet[limb], weight)),
            spin: self.spin.lerp(goal.spin, weight),
            facing: self.facing.lerp(goal.facing, weight),
        }
    }

    /// The direction from the hip to the neck.
    pub fn spine(&self) -> Vec2 {
        Vec2::from_angle(-self.lean).rotate(Vec2::Y)
    }

    /// The shoulder, elbow and wrist of one arm.
    pub fn arm(&self, limb: usize) -> [Vec2; 3] {
        let shoulder = self.hip + self.spine() * (TORSO - SHOULDER_DROP);
        reach(shoulder, shoulder + self.hands[limb], ARM, -1.0)
    }

    /// The hip, knee and ankle of one leg.
    pub fn leg(&self, limb: usize) -> [Vec2; 3] {
        reach(self.hip, self.feet[limb], LEG, 1.0)
    }

    pub fn hand_on_deck(&self, limb: usize) -> Vec2 {
        let [.., wrist] = self.arm(limb);
        self.on_deck(wrist)
    }

    pub fn foot_on_deck(&self, limb: usize) -> Vec2 {
        let [.., ankle] = self.leg(limb);
        self.on_deck(ankle)
    }

    /// Turns a point of the body, measured from `spot`, into the deck's coordinates, with the spin and the facing.
    pub fn on_deck(&self, point: Vec2) -> Vec2 {
        self.spot + self.hip + Vec2::from_angle(self.spin).rotate(point - self.hip) * vec2(self.facing, 1.0)
    }
}

/// The joints of two bones of one length that reach from `root` as near to `goal` as they can.
/// The joint between them sticks out to the left of that line if `bend` is 1, and to the right if it is -1.
fn reach(root: Vec2, goal: Vec2, bone: f32, bend: f32) -> [Vec2; 3] {
    let span = (goal - root).clamp_length_max(2.0 * bone);
    let outwards = (bone * bone - span.length_squared() / 4.0).max(0.0).sqrt();
    let joint = root + span / 2.0 + span.normalize_or(Vec2::X).perp() * outwards * bend;
    [root, joint, root + span]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bones_never_stretch() {
        for goal in [Vec2::ZERO, vec2(30.0, -20.0), vec2(500.0, 500.0)] {
            let [root, joint, end] = reach(Vec2::ZERO, goal, ARM, 1.0);
            assert!((root.distance(joint) - ARM).abs() < 0.01 && (joint.distance(end) - ARM).abs() < 0.01);
        }
    }
}
