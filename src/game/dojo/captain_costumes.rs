//! What sets each captain's head apart on deck, seen from the side and facing right.

use super::costume::Pen;
use crate::battle::CaptainFace;
use crate::game::character::{GOLD, INK, WHITE, captain_colours as colours};

/// Draws the hair, the hat and whatever else the captain wears over a bare head.
pub(super) fn dress_head(face: CaptainFace, pen: &mut Pen) {
    match face {
        CaptainFace::Fisherman => {
            // A beard, a red nose, a pipe and an oilskin hat.
            for tuft in [(-2.0, -17.0), (8.0, -25.0), (15.0, -19.0)] {
                pen.dot(tuft, 11.0, WHITE);
            }
            pen.dot((24.0, -3.0), 5.5, colours::ROUGE);
            pen.bar((19.0, -13.0), (36.0, -17.0), 3.0, colours::WOOD);
            pen.bar((37.0, -16.0), (37.0, -9.0), 8.0, colours::WOOD);
            pen.patch(&[(-22, 16), (-16, 33), (0, 38), (16, 33), (22, 16)], colours::OILSKIN);
            pen.patch(&[(-22, 21), (22, 21), (35, 12), (-8, 11), (-42, -6)], colours::OILSKIN_SHADE);
        }
        CaptainFace::Surveyor => {
            // A moustache, a monocle and a top hat.
            pen.bar((9.0, -8.0), (25.0, -8.0), 3.0, colours::BLACK_HAIR);
            pen.lens((13.0, 1.5), GOLD);
            pen.bar((7.0, 0.0), (7.0, -30.0), 1.2, GOLD);
            pen.patch(&[(-19, 48), (19, 48), (17, 17), (-17, 17)], INK);
            pen.bar((-15.0, 23.0), (15.0, 23.0), 5.0, colours::ROUGE);
            pen.bar((-29.0, 17.0), (29.0, 17.0), 5.0, INK);
        }
        CaptainFace::Knitter => {
            // A bun with two needles through it, and glasses.
            pen.bar((-38.0, 44.0), (-2.0, 22.0), 2.5, GOLD);
            pen.bar((-8.0, 46.0), (-34.0, 14.0), 2.5, GOLD);
            pen.dot((-19.0, 29.0), 11.0, colours::GREY_HAIR);
            pen.patch(&[(20, 14), (8, 26), (-14, 24), (-26, 8), (-24, -10), (-12, -6), (-4, 11)], colours::GREY_HAIR);
            pen.dot((3.0, -8.0), 4.5, colours::ROUGE);
            pen.lens((13.0, 1.5), colours::WOOD);
        }
        CaptainFace::Pirate => {
            // Curls, an earring, and a headscarf with a cross.
            for curl in [(-19.0, 4.0), (-23.0, -11.0), (-26.0, -26.0)] {
                pen.dot(curl, 11.0, colours::RED_HAIR);
            }
            pen.dot((-5.0, -11.0), 3.5, GOLD);
            pen.patch(&[(-26, 8), (-18, 25), (0, 31), (17, 25), (24, 13)], INK);
            pen.patch(&[(-24, 14), (-44, 20), (-42, 2)], INK);
            pen.bar((-3.0, 26.0), (10.0, 15.0), 3.0, WHITE);
            pen.bar((10.0, 26.0), (-3.0, 15.0), 3.0, WHITE);
        }
        CaptainFace::RadioOperator => {
            // Round hair, and headphones with a microphone.
            for puff in [(-18.0, 4.0), (-12.0, 21.0), (6.0, 27.0)] {
                pen.dot(puff, 15.0, colours::BLACK_HAIR);
            }
            pen.bar((-6.0, 0.0), (-4.0, 37.0), 5.0, WHITE);
            pen.bar((-6.0, -6.0), (14.0, -20.0), 2.0, WHITE);
            pen.dot((-6.0, -1.0), 10.0, WHITE);
            pen.dot((-6.0, -1.0), 5.5, GOLD);
        }
        CaptainFace::Diver => {
            // A helmet, with the face in its window.
            pen.bar((-20.0, -30.0), (18.0, -30.0), 12.0, colours::BRASS_SHADE);
            pen.bar((-8.0, 35.0), (4.0, 35.0), 8.0, colours::BRASS_SHADE);
            pen.dot((0.0, 1.0), 33.0, colours::BRASS);
            pen.dot((12.0, -1.0), 23.0, colours::BRASS_SHADE);
            pen.dot((12.0, -1.0), 18.0, colours::of(face).skin);
            pen.dot((13.0, 1.5), 3.0, INK);
            pen.dot((-20.0, 2.0), 4.0, GOLD);
        }
        CaptainFace::Wrecker => {
            // Black hair with a white streak, and a three-cornered hat with a feather.
            pen.patch(&[(-22, 16), (-6, 14), (-8, -24), (-30, -24)], colours::BLACK_HAIR);
            pen.bar((-10.0, 12.0), (-13.0, -21.0), 4.0, WHITE);
            pen.patch(&[(-8, 32), (-24, 48), (-44, 44), (-26, 32)], WHITE);
            pen.patch(&[(-18, 22), (-11, 38), (11, 38), (18, 22)], colours::PLUM);
            pen.patch(&[(-38, 29), (40, 27), (22, 13), (-24, 13)], colours::PLUM);
            pen.bar((-37.0, 29.0), (39.0, 27.0), 2.5, GOLD);
        }
        CaptainFace::Queen => {
            // Hair like a wave, a pearl and a crown.
            for wave in [(2.0, 21.0), (-15.0, 13.0), (-22.0, -2.0), (-29.0, -16.0), (-37.0, -27.0)] {
                pen.dot(wave, 12.0, colours::SEA_HAIR);
            }
            pen.dot((-4.0, -11.0), 3.2, WHITE);
            pen.patch(&[(-19, 21), (-21, 41), (-9, 31), (0, 47), (9, 31), (21, 41), (19, 21)], GOLD);
        }
        CaptainFace::Marshal => {
            // A great moustache, and a helmet with a spike.
            pen.bar((23.0, -8.0), (4.0, -9.0), 6.0, colours::GREY_HAIR);
            pen.bar((4.0, -9.0), (-2.0, -1.0), 5.0, colours::GREY_HAIR);
            pen.patch(&[(-5, 30), (0, 49), (5, 30)], GOLD);
            pen.patch(&[(-30, 2), (-22, 26), (0, 35), (20, 27), (26, 13), (-8, 11)], colours::STEEL);
            pen.bar((-6.0, 12.0), (32.0, 12.0), 4.0, INK);
        }
    }
}
