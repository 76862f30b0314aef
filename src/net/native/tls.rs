//! TLS 1.3 over one TCP connection.
//!
//! The host's certificate is made up on the spot and proves nothing. Each side learns who is at the
//! other end from the proofs in the first lines of the online protocol. Those include the link's
//! [binding](Cipher::binding), so someone in the middle cannot pass them on.

use std::io::{self, ErrorKind, Read, Write};
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustls::client::Resumption;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{CryptoProvider, WebPkiSupportedAlgorithms};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::version::TLS13;
use rustls::{
    ClientConfig, ClientConnection, Connection, DigitallySignedStruct, PeerIncompatible, ServerConfig,
    ServerConnection, SignatureScheme,
};

use crate::protocol::proof::Token;

/// The label under which TLS exports the binding.
const BINDING_LABEL: &[u8] = b"EXPORTER-bnv2-tcp";

pub type TlsError = Box<dyn std::error::Error + Send + Sync>;

/// What one side encrypts all its connections with.
#[derive(Clone)]
pub enum Config {
    Host(Arc<ServerConfig>),
    Guest(Arc<ClientConfig>),
}

impl Config {
    pub fn host() -> Result<Self, TlsError> {
        let made_up = rcgen::generate_simple_self_signed(["bnv2".to_owned()])?;
        let mut config = ServerConfig::builder_with_provider(provider())
            .with_protocol_versions(&[&TLS13])?
            .with_no_client_auth()
            .with_single_cert(vec![made_up.cert.into()], made_up.signing_key.into())?;
        config.send_tls13_tickets = 0;
        Ok(Self::Host(Arc::new(config)))
    }

    pub fn guest() -> Result<Self, TlsError> {
        let builder = ClientConfig::builder_with_provider(provider()).with_protocol_versions(&[&TLS13])?;
        let verifier = AnyCertificate(builder.crypto_provider().signature_verification_algorithms);
        let mut config = builder.dangerous().with_custom_certificate_verifier(Arc::new(verifier)).with_no_client_auth();
        config.resumption = Resumption::disabled();
        Ok(Self::Guest(Arc::new(config)))
    }

    pub fn start(&self) -> Result<Cipher, rustls::Error> {
        let connection = match self {
            Self::Host(config) => ServerConnection::new(config.clone())?.into(),
            // An address in place of a name keeps any name out of the first message, which is not encrypted.
            Self::Guest(config) => ClientConnection::new(config.clone(), Ipv4Addr::UNSPECIFIED.into())?.into(),
        };
        Ok(Cipher(Mutex::new(connection)))
    }
}

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but iroh already depends on it")]
fn provider() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

/// One connection's TLS, shared by the thread that reads the socket and the one that writes to it.
///
/// It is never locked while waiting to read, so a write does not wait for the peer.
pub struct Cipher(Mutex<Connection>);

impl Cipher {
    /// Encrypts `text`, and writes it to the socket.
    pub fn send(&self, text: &[u8], socket: impl Write) -> io::Result<()> {
        let mut connection = self.lock();
        connection.writer().write_all(text)?;
        flush(&mut connection, socket)
    }

    /// Writes the guest's first message. A host has none.
    pub fn open(&self, socket: impl Write) -> io::Result<()> {
        flush(&mut self.lock(), socket)
    }

    /// Takes in bytes that were read from the socket, replies as TLS requires, and gives the text that they
    /// complete. Any damage is an error, and no text of a damaged record is given.
    pub fn receive(&self, mut bytes: &[u8], socket: impl Write) -> io::Result<Vec<u8>> {
        let mut connection = self.lock();
        let mut text = Vec::new();
        while !bytes.is_empty() {
            if connection.read_tls(&mut bytes)? == 0 {
                // The peer has said that it closes, and nothing after that counts.
                break;
            }
            let state = connection.process_new_packets().map_err(|_| ErrorKind::InvalidData)?;
            let length = state.plaintext_bytes_to_read() as u64;
            connection.reader().take(length).read_to_end(&mut text)?;
        }
        flush(&mut connection, socket)?;
        Ok(text)
    }

    /// A value that both ends of this link share, and no other link has. It exists once the handshake is over.
    pub fn binding(&self) -> Option<Token> {
        let connection = self.lock();
        if connection.is_handshaking() {
            return None;
        }
        let bytes = connection.export_keying_material([0; 32], BINDING_LABEL, None).ok()?;
        Some(Token::from_bytes(bytes))
    }

    fn lock(&self) -> MutexGuard<'_, Connection> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn flush(connection: &mut Connection, mut socket: impl Write) -> io::Result<()> {
    while connection.wants_write() {
        match connection.write_tls(&mut socket) {
            Ok(0) => return Err(ErrorKind::WriteZero.into()),
            Err(error) if error.kind() != ErrorKind::Interrupted => return Err(error),
            _ => {}
        }
    }
    Ok(())
}

/// Takes any certificate whose key has signed the handshake.
#[derive(Debug)]
struct AnyCertificate(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for AnyCertificate {
    fn verify_server_cert(
        &self,
        _certificate: &CertificateDer,
        _intermediates: &[CertificateDer],
        _name: &ServerName,
        _ocsp_response: &[u8],
        _now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        _message: &[u8],
        _certificate: &CertificateDer,
        _signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        Err(PeerIncompatible::Tls12NotOffered.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        rustls::crypto::verify_tls13_signature(message, certificate, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}
