//! Writes a site to the disk, so that a build which fails or is stopped leaves the earlier site as it was.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::compression::Compression;
use crate::layout::Files;

/// Writes the files into a draft beside `site`, and then puts the draft in its place.
pub fn replace_site(site: &Path, files: &Files, compression: Compression) -> Result<()> {
    let draft = site.with_added_extension("draft");
    let earlier = site.with_added_extension("earlier");
    remove_folder(&draft)?;
    remove_folder(&earlier)?;

    for (name, content) in files {
        write_file(&draft.join(name), content)?;
        // The few small files at the top are left for the server to compress, so that an edit to one takes effect.
        if name.contains('/') && !name.ends_with(".png") {
            for copy in compression.copies_of(content)? {
                write_file(&draft.join(format!("{name}{}", copy.suffix)), &copy.content)?;
            }
        }
    }

    if site.exists() {
        fs::rename(site, &earlier).with_context(|| format!("cannot move {} aside", site.display()))?;
    }
    fs::rename(&draft, site).with_context(|| format!("cannot put the site in {}", site.display()))?;
    remove_folder(&earlier)
}

fn write_file(path: &Path, content: &[u8]) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    fs::write(path, content).with_context(|| format!("cannot write {}", path.display()))
}

fn remove_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot remove {}", folder.display()))?;
    }
    Ok(())
}
