//! Joins the player's settings with those of a backup.

use serde_json::{Map, Value};

use super::Settings;

impl Settings {
    /// Each setting that the player has changed from its default stays, and `other` supplies the rest. A trial keeps
    /// the better of its two scores.
    pub fn merged_with(&self, other: &Self) -> Self {
        let defaults = by_name(&Self::default());
        let mut values = by_name(other);
        values.extend(by_name(self).into_iter().filter(|(name, value)| defaults.get(name) != Some(value)));
        let mut merged: Self = serde_json::from_value(values.into()).expect("settings can be read back");
        for (trial, &score) in &other.trials {
            merged.remember_score(trial, score);
        }
        merged
    }
}

/// The settings that have a value, by their names in the file.
fn by_name(settings: &Settings) -> Map<String, Value> {
    let Ok(Value::Object(mut values)) = serde_json::to_value(settings) else { unreachable!("settings are a struct") };
    values.retain(|_, value| !value.is_null());
    values
}
