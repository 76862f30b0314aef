//! Someone on the path between a guest and its host, on loopback.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::CryptoProvider;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{
    ClientConfig, ClientConnection, DigitallySignedStruct, ServerConfig, ServerConnection, SignatureScheme, StreamOwned,
};

/// How long the proxy waits for one side before it turns to the other.
const TURN: Duration = Duration::from_millis(1);

/// What the proxy does with a call.
#[derive(Clone, Copy)]
pub enum Meddling {
    /// It passes the bytes on as they are.
    Listen,
    /// It flips a bit of the byte at this offset, in what the guest sends or in what the host does.
    FlipGuests(usize),
    FlipHosts(usize),
    /// It speaks TLS with each side itself, and passes the text on.
    OpenTls,
    /// It answers with this text in place of the host.
    Say(&'static str),
}

pub struct Proxy {
    pub port: u16,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    seen: Mutex<Vec<u8>>,
    calls: AtomicUsize,
    flips: AtomicUsize,
    sockets: Mutex<Vec<TcpStream>>,
}

impl Proxy {
    /// `meddling` is given the number of each call that reaches the host, from 0.
    pub fn start(host_port: u16, meddling: impl Fn(usize) -> Meddling + Send + 'static) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let proxy = Self { port: listener.local_addr().unwrap().port(), shared: Arc::default() };
        let shared = proxy.shared.clone();
        thread::spawn(move || {
            for guest in listener.incoming().flatten() {
                let Ok(host) = TcpStream::connect((Ipv4Addr::LOCALHOST, host_port)) else { continue };
                let meddling = meddling(shared.calls.fetch_add(1, Ordering::SeqCst));
                let shared = shared.clone();
                thread::spawn(move || shared.take_call(&guest, &host, meddling));
            }
        });
        proxy
    }

    /// All that it has been able to read, of both sides.
    pub fn seen(&self) -> String {
        String::from_utf8_lossy(&self.shared.seen.lock().unwrap()).into_owned()
    }

    pub fn calls(&self) -> usize {
        self.shared.calls.load(Ordering::SeqCst)
    }

    pub fn flips(&self) -> usize {
        self.shared.flips.load(Ordering::SeqCst)
    }

    pub fn cut(&self) {
        for socket in self.shared.sockets.lock().unwrap().drain(..) {
            _ = socket.shutdown(Shutdown::Both);
        }
    }
}

impl Shared {
    fn take_call(&self, mut guest: &TcpStream, host: &TcpStream, meddling: Meddling) {
        for socket in [guest, host] {
            _ = socket.set_nodelay(true);
            self.sockets.lock().unwrap().extend(socket.try_clone());
        }
        let sockets = [guest, host];
        _ = match meddling {
            Meddling::Listen => self.carry(guest, host, sockets, [None, None]),
            Meddling::FlipGuests(offset) => self.carry(guest, host, sockets, [Some(offset), None]),
            Meddling::FlipHosts(offset) => self.carry(guest, host, sockets, [None, Some(offset)]),
            Meddling::OpenTls => {
                tls_as_host(guest).and_then(|as_host| self.carry(as_host, tls_as_guest(host)?, sockets, [None, None]))
            }
            Meddling::Say(text) => guest.read(&mut [0; 4096]).and_then(|_| guest.write_all(text.as_bytes())),
        };
        for socket in sockets {
            _ = socket.shutdown(Shutdown::Both);
        }
    }

    fn carry(
        &self,
        mut guest: impl Read + Write,
        mut host: impl Read + Write,
        sockets: [&TcpStream; 2],
        [mut guests_flip, mut hosts_flip]: [Option<usize>; 2],
    ) -> io::Result<()> {
        for socket in sockets {
            socket.set_read_timeout(Some(TURN))?;
        }
        loop {
            self.pass_on(&mut guest, &mut host, &mut guests_flip)?;
            self.pass_on(&mut host, &mut guest, &mut hosts_flip)?;
        }
    }

    /// `flip` counts down to the byte that is to be damaged.
    fn pass_on(&self, from: &mut impl Read, to: &mut impl Write, flip: &mut Option<usize>) -> io::Result<()> {
        let mut buffer = [0; 4096];
        let bytes = match from.read(&mut buffer) {
            Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
            Ok(count) => &mut buffer[..count],
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => return Ok(()),
            Err(error) => return Err(error),
        };
        self.seen.lock().unwrap().extend(&*bytes);
        if let Some(byte) = flip.and_then(|offset| bytes.get_mut(offset)) {
            *byte ^= 0x40;
            self.flips.fetch_add(1, Ordering::SeqCst);
        }
        *flip = flip.and_then(|offset| offset.checked_sub(bytes.len()));
        to.write_all(bytes)?;
        to.flush()
    }
}

#[allow(deprecated, reason = "it is the one that the game links")]
fn provider() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

/// Answers a guest's TLS with a certificate of its own.
pub fn tls_as_host(mut socket: &TcpStream) -> io::Result<StreamOwned<ServerConnection, &TcpStream>> {
    let made_up = rcgen::generate_simple_self_signed(["other".to_owned()]).unwrap();
    let config = ServerConfig::builder_with_provider(provider())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![made_up.cert.into()], made_up.signing_key.into())
        .unwrap();
    let mut connection = ServerConnection::new(config.into()).unwrap();
    connection.complete_io(&mut socket)?;
    Ok(StreamOwned::new(connection, socket))
}

pub fn tls_as_guest(mut socket: &TcpStream) -> io::Result<StreamOwned<ClientConnection, &TcpStream>> {
    let config = ClientConfig::builder_with_provider(provider())
        .with_safe_default_protocol_versions()
        .unwrap()
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(Trusting))
        .with_no_client_auth();
    let mut connection = ClientConnection::new(config.into(), Ipv4Addr::LOCALHOST.into()).unwrap();
    connection.complete_io(&mut socket)?;
    Ok(StreamOwned::new(connection, socket))
}

#[derive(Debug)]
struct Trusting;

impl ServerCertVerifier for Trusting {
    fn verify_server_cert(
        &self,
        _: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        panic!("the host speaks only TLS 1.3");
    }

    fn verify_tls13_signature(
        &self,
        _: &[u8],
        _: &CertificateDer,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        Ok(HandshakeSignatureValid::assertion())
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        provider().signature_verification_algorithms.supported_schemes()
    }
}
