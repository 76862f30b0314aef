//! What the server says to whoever runs it, in English or Spanish.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::path::Path;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

const ENGLISH: &str = include_str!("../text/en.ftl");
const SPANISH: &str = include_str!("../text/es.ftl");

pub struct Texts(FluentBundle<FluentResource>);

impl Texts {
    /// Speaks the chosen language, or else the first of the user's that the server has, or else English.
    pub fn in_language(chosen: Option<&str>) -> Self {
        let mut tags = chosen.map(String::from).into_iter().chain(sys_locale::get_locales());
        let source = tags.find_map(|tag| source_for(&tag)).unwrap_or(ENGLISH);

        let mut bundle = FluentBundle::default();
        // A terminal would show the marks that Fluent otherwise puts around each value.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(source.into()).expect("the built-in texts are valid"));
        Self(bundle)
    }

    pub fn has_language(tag: &str) -> bool {
        source_for(tag).is_some()
    }

    pub fn get(&self, id: &str) -> String {
        self.fill(id, &[])
    }

    /// A text, with a value for each of the names in it.
    pub fn fill(&self, id: &str, values: &[(&str, String)]) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else { return id.into() };
        let values: FluentArgs = values.iter().cloned().collect();
        self.0.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }

    pub fn site_error(&self, folder: &Path, error: &io::Error) -> String {
        let id = match error.kind() {
            ErrorKind::NotFound if folder.is_dir() => "error-no-page",
            ErrorKind::NotFound | ErrorKind::NotADirectory => "error-no-folder",
            _ => "error-unreadable-site",
        };
        self.fill(id, &[("folder", folder.display().to_string()), ("cause", error.to_string())])
    }

    pub fn listening_error(&self, address: SocketAddr, error: &io::Error) -> String {
        let port = [("port", address.port().to_string())];
        match error.kind() {
            ErrorKind::AddrInUse => self.fill("error-port-taken", &port),
            ErrorKind::PermissionDenied => self.fill("error-port-forbidden", &port),
            ErrorKind::AddrNotAvailable => self.fill("error-foreign-address", &[("address", address.ip().to_string())]),
            _ => self.fill("error-cannot-listen", &[("address", address.to_string()), ("cause", error.to_string())]),
        }
    }
}

/// The texts for a language's tag, such as `es` or `en-GB`.
fn source_for(tag: &str) -> Option<&'static str> {
    match tag.split(['-', '_']).next()?.to_lowercase().as_str() {
        "en" => Some(ENGLISH),
        "es" => Some(SPANISH),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ids(source: &str) -> Vec<&str> {
        source.lines().filter_map(|line| Some(line.split_once(" = ")?.0)).collect()
    }

    #[test]
    fn both_languages_have_the_same_texts() {
        assert_eq!(ids(ENGLISH), ids(SPANISH));
    }
}
