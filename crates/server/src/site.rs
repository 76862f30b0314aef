//! Serves the files of the site's folder, and nothing else.

use std::io;
use std::path::{Path, PathBuf};

use hyper::header::{ALLOW, CACHE_CONTROL, ETAG, HeaderValue, IF_NONE_MATCH, VARY, X_CONTENT_TYPE_OPTIONS};
use hyper::{Method, StatusCode};
use percent_encoding::percent_decode_str;
use tokio::fs;
use tower::ServiceExt;
use tower_http::compression::Compression;
use tower_http::services::ServeFile;

use crate::response::{self, Response};

type Request = hyper::Request<()>;

const PAGE: &str = "index.html";
/// Tells the page that its relay is at its own address.
const PAGE_START_WITH_MARK: &str = r#"<html data-relay="own""#;
/// A folder whose name begins so is named by a hash of its files, which therefore never change.
const VERSION_FOLDER: &str = "version-";
const KEEP_FOR_EVER: &str = "public, max-age=31536000, immutable";
const CHECK_EACH_TIME: &str = "no-cache";

pub struct Site {
    folder: PathBuf,
}

impl Site {
    /// Fails unless the folder has a page that can be read.
    pub fn open(folder: &Path) -> io::Result<Self> {
        std::fs::read_to_string(folder.join(PAGE))?;
        Ok(Self { folder: folder.into() })
    }

    pub async fn answer(&self, request: Request) -> Response {
        if ![Method::GET, Method::HEAD].contains(request.method()) {
            let mut refusal = response::of_status(StatusCode::METHOD_NOT_ALLOWED);
            refusal.headers_mut().insert(ALLOW, HeaderValue::from_static("GET, HEAD"));
            return refusal;
        }
        // Only a file that has no compressed copy in the folder is compressed as it is sent.
        let uncompressed = tower::service_fn(|request| async {
            let answer = self.answer_from_folder(request).await;
            Ok::<_, std::convert::Infallible>(answer.unwrap_or_else(|| response::of_status(StatusCode::NOT_FOUND)))
        });
        let Ok(answer) = Compression::new(uncompressed).oneshot(request).await;
        answer.map(response::body)
    }

    async fn answer_from_folder(&self, request: Request) -> Option<Response> {
        let name = file_name(request.uri().path())?;
        let path = self.find(&name).await?;
        let mut answer = if name == PAGE { page(&path, &request).await? } else { self.file(&name, request).await? };

        let is_found = answer.status().is_success() || answer.status() == StatusCode::NOT_MODIFIED;
        let caching = if is_found && name.starts_with(VERSION_FOLDER) { KEEP_FOR_EVER } else { CHECK_EACH_TIME };
        let headers = answer.headers_mut();
        headers.insert(CACHE_CONTROL, HeaderValue::from_static(caching));
        headers.insert(VARY, HeaderValue::from_static("accept-encoding"));
        headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
        Some(answer)
    }

    /// Sends a file, or the best of its compressed copies that the browser accepts.
    async fn file(&self, name: &str, request: Request) -> Option<Response> {
        let mut file = ServeFile::new(self.folder.join(name));
        if self.find(&format!("{name}.br")).await.is_some() {
            file = file.precompressed_br();
        }
        if self.find(&format!("{name}.gz")).await.is_some() {
            file = file.precompressed_gzip();
        }
        let answer = file.try_call(request).await.ok()?;
        Some(answer.map(response::body))
    }

    /// The path of a plain file in the folder. A symbolic link could lead anywhere, so none is followed.
    async fn find(&self, name: &str) -> Option<PathBuf> {
        let mut path = self.folder.clone();
        let mut is_plain_file = false;
        for part in name.split('/') {
            path.push(part);
            let entry = fs::symlink_metadata(&path).await.ok()?;
            if entry.is_symlink() {
                return None;
            }
            is_plain_file = entry.is_file();
        }
        is_plain_file.then_some(path)
    }
}

/// The name within the folder that a request's path asks for, unless it is hidden or could lead out of the folder.
fn file_name(path: &str) -> Option<String> {
    if path == "/" {
        return Some(PAGE.into());
    }
    let name = percent_decode_str(path.strip_prefix('/')?).decode_utf8().ok()?;
    name.split('/').all(is_plain_name).then(|| name.into_owned())
}

/// On Windows a backslash parts folders, a colon names a drive or a stream, and a tilde may name a hidden file.
fn is_plain_name(part: &str) -> bool {
    !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':', '~', '\0'])
}

/// The page with its mark, or only word that the browser's copy is still right.
async fn page(path: &Path, request: &Request) -> Option<Response> {
    let html = fs::read_to_string(path).await.ok()?.replacen("<html", PAGE_START_WITH_MARK, 1);
    let hash = blake3::hash(html.as_bytes()).to_hex();
    let known_tags = request.headers().get(IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());

    let mut answer = if known_tags.is_some_and(|tags| tags.contains(hash.as_str())) {
        response::empty(StatusCode::NOT_MODIFIED)
    } else {
        response::of_text("text/html; charset=utf-8", html)
    };
    answer.headers_mut().insert(ETAG, HeaderValue::try_from(format!("W/\"{hash}\"")).ok()?);
    Some(answer)
}
