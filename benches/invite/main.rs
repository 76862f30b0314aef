//! Measures invitations beside bare iroh endpoints. See `docs/performance.md`.
//!
//! It needs what `tests/invites` needs, and uses the same namespaces. The program starts copies of
//! itself inside them.

#[cfg(target_os = "linux")]
mod bare;
#[cfg(target_os = "linux")]
mod guest;
#[cfg(target_os = "linux")]
mod table;
#[cfg(target_os = "linux")]
mod timing;

fn main() {
    #[cfg(target_os = "linux")]
    {
        let words: Vec<String> = std::env::args().skip(1).collect();
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["echo", relay] => bare::echo(relay),
            ["call", relay, id] => bare::call(relay, id),
            ["guest", relay, code] => guest::play(relay, code),
            _ => table::print(),
        }
    }
}
