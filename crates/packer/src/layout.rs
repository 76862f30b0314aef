//! Which files the site has, and where each lies.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::compression::Compression;

/// The content of each file, by its path with `/` between the folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// These lie at the top of the site, so that their addresses outlive a version. Each may hold the placeholders
/// `%VERSION%`, `%MODULE_BYTES%` and `%FILES%`.
const ENTRY_FILES: [&str; 3] = ["index.html", "service-worker.js", "manifest.webmanifest"];
/// The files that the site takes from outside the page's folder.
const ASSETS: [&str; 5] =
    ["assets/desktop/bnv2.png", "assets/desktop/bnv2.svg", "assets/fonts/OFL.txt", "LICENSE-APACHE", "LICENSE-MIT"];
const PAGE_EXTENSIONS: [&str; 6] = ["css", "html", "js", "png", "svg", "webmanifest"];
const MODULE: &str = "bnv2.wasm";
const BINDINGS: &str = "bnv2.js";
const VERSION_DIGITS: usize = 16;

/// All that a site is made from.
pub struct Sources {
    /// The module as the compiler made it.
    module: Vec<u8>,
    /// The page's own files and the assets, by name.
    files: Files,
}

impl Sources {
    pub fn read(module: &Path, page_folder: &Path) -> Result<Self> {
        let mut paths: Vec<PathBuf> = ASSETS.iter().map(Into::into).collect();
        for entry in fs::read_dir(page_folder).with_context(|| format!("cannot list {}", page_folder.display()))? {
            let path = entry?.path();
            if PAGE_EXTENSIONS.iter().any(|extension| path.extension().unwrap_or_default() == *extension) {
                paths.push(path);
            }
        }
        let mut files = Files::new();
        for path in paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            files.insert(name, read_file(&path)?);
        }
        Ok(Self { module: read_file(module)?, files })
    }

    /// The name of this version's folder. It changes with anything that could change the site, this program included.
    pub fn version(&self, compression: Compression) -> Result<String> {
        let mut hasher = blake3::Hasher::new();
        hasher.update(&read_file(&env::current_exe()?)?);
        hasher.update(&[compression as u8]);
        hasher.update(&self.module);
        for (name, content) in &self.files {
            hasher.update(name.as_bytes());
            hasher.update(blake3::hash(content).as_bytes());
        }
        Ok(format!("version-{}", &hasher.finalize().to_hex()[..VERSION_DIGITS]))
    }

    pub fn lay_out(self, version: &str) -> Result<Files> {
        let (entry_files, mut versioned): (Files, Files) =
            self.files.into_iter().partition(|(name, _)| ENTRY_FILES.contains(&name.as_str()));
        versioned.append(&mut bind(self.module)?);

        let module_bytes = versioned[MODULE].len().to_string();
        let names: Vec<&str> = versioned.keys().map(String::as_str).collect();
        let names = names.join(" ");

        let mut site = Files::new();
        for (name, template) in entry_files {
            let text = String::from_utf8(template)?
                .replace("%VERSION%", version)
                .replace("%MODULE_BYTES%", &module_bytes)
                .replace("%FILES%", &names);
            site.insert(name, text.into_bytes());
        }
        for (name, content) in versioned {
            site.insert(format!("{version}/{name}"), content);
        }
        Ok(site)
    }
}

/// Runs wasm-bindgen, which gives the module that a browser loads and the scripts that join it to the page.
fn bind(module: Vec<u8>) -> Result<Files> {
    let mut output = Bindgen::new()
        .input_bytes("bnv2", module)
        .web(true)?
        .demangle(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;

    let mut files = Files::new();
    files.insert(MODULE.into(), output.wasm_mut().emit_wasm());
    files.insert(BINDINGS.into(), output.js().into());
    // A library may bring scripts of its own, which the bindings import from these paths.
    for (library, scripts) in output.snippets() {
        for (number, script) in scripts.iter().enumerate() {
            files.insert(format!("snippets/{library}/inline{number}.js"), script.as_str().into());
        }
    }
    for (path, script) in output.local_modules() {
        files.insert(format!("snippets/{path}"), script.as_str().into());
    }
    Ok(files)
}

fn read_file(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
