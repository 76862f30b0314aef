//! Showing and hiding the parts of the scenery.

use bevy::prelude::Visibility;

/// The visibility of something that shows along with its parent, but only if `is_wanted`.
pub fn shown_if(is_wanted: bool) -> Visibility {
    if is_wanted { Visibility::Inherited } else { Visibility::Hidden }
}
