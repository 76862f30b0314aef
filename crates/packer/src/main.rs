//! Lays out the site: the module with its bindings, the page's own files, and compressed copies of them.
//!
//! ```text
//! index.html, service-worker.js, manifest.webmanifest    a browser checks these for a new version
//! version-0123456789abcdef/                              all the rest, which never changes under this name
//! ```
//!
//! `packaging/web` runs it, from the top of the repository.

mod compression;
mod layout;
mod output;

use std::env;
use std::path::Path;

use anyhow::{Result, bail};

use compression::Compression;
use layout::Sources;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [compression, module, page_folder, site] = arguments.as_slice() else {
        bail!("usage: bnv2-packer quick|best MODULE PAGE_FOLDER SITE_FOLDER");
    };
    let compression = Compression::named(compression)?;
    let site = Path::new(site);

    let sources = Sources::read(Path::new(module), Path::new(page_folder))?;
    let version = sources.version(compression)?;
    if !site.join(&version).is_dir() {
        let files = sources.lay_out(&version)?;
        output::replace_site(site, &files, compression)?;
    }
    println!("The site is in {}", site.display());
    Ok(())
}
