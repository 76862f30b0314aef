//! The certificate authorities that are trusted to vouch for a relay.

use std::env;
use std::path::Path;

use iroh::tls::CaTlsConfig;
use rustls_pki_types::CertificateDer;
use rustls_pki_types::pem::PemObject;

use crate::log::OrLog;
use crate::storage::{self, FileError};

const FILE_LIMIT: u64 = 4 << 20;

/// Mozilla's authorities, the system's, and those in the file that `SSL_CERT_FILE` names.
///
/// A network that inspects TLS has its own authority among the system's. Mozilla's are kept because
/// a bare Linux may have none, and Windows fetches most of its own only when a browser needs them.
pub fn trusted() -> Result<CaTlsConfig, FileError> {
    let named = in_named_file()?;
    let system = rustls_native_certs::load_native_certs();
    if !system.errors.is_empty() {
        tracing::warn!("cannot read {} of the system's sources of certificates", system.errors.len());
    }
    Ok(CaTlsConfig::embedded().with_extra_roots(system.certs).with_extra_roots(named))
}

/// The certificates in the file that `SSL_CERT_FILE` names. `rustls_native_certs` reads it too, but passes over a file
/// that is missing or starts with a byte order mark.
fn in_named_file() -> Result<Vec<CertificateDer<'static>>, FileError> {
    let Some(path) = env::var_os("SSL_CERT_FILE").filter(|path| !path.is_empty()) else { return Ok(Vec::new()) };
    let pem = storage::decode(&storage::read(Path::new(&path), FILE_LIMIT)?);
    Ok(CertificateDer::pem_slice_iter(pem.as_bytes()).filter_map(|read| read.or_log("read a certificate")).collect())
}
