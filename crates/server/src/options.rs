//! The command line.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::str::FromStr;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::text::Texts;

/// A browser keeps a player's files under the page's address, so the port should stay the same from day to day.
const DEFAULT_PORT: u16 = 8642;
/// The server is there for other devices, so it listens on every network.
const DEFAULT_IP: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);

pub struct Options {
    pub site: PathBuf,
    pub address: SocketAddr,
}

impl Options {
    /// Reads the arguments, or gives a message that says what is wrong with them.
    pub fn parse(texts: &Texts) -> Result<Self, String> {
        let matches = command(texts).get_matches();
        if let Some(language) = matches.get_one::<String>("lang")
            && !Texts::has_language(language)
        {
            return Err(texts.fill("error-bad-language", &[("text", language.clone())]));
        }
        let site = matches.get_one::<PathBuf>("site").ok_or_else(|| texts.get("error-no-site"))?;
        let ip = value_of(&matches, "bind").map_err(|text| texts.fill("error-bad-address", &[("text", text)]))?;
        let port = value_of(&matches, "port").map_err(|text| texts.fill("error-bad-port", &[("text", text)]))?;
        let address = SocketAddr::new(ip.unwrap_or(DEFAULT_IP), port.unwrap_or(DEFAULT_PORT));
        Ok(Self { site: site.clone(), address })
    }
}

/// The value of `--lang`. It is looked for before the other arguments are read, since the help is in that language.
pub fn language() -> Option<String> {
    let mut arguments = std::env::args_os().filter_map(|argument| argument.into_string().ok());
    while let Some(argument) = arguments.next() {
        if argument == "--lang" {
            return arguments.next();
        }
        if let Some(language) = argument.strip_prefix("--lang=") {
            return Some(language.into());
        }
    }
    None
}

/// The value of an option, if it is given. The error is the text that is no such value.
fn value_of<T: FromStr>(matches: &ArgMatches, name: &str) -> Result<Option<T>, String> {
    let Some(text) = matches.get_one::<String>(name) else { return Ok(None) };
    // An IPv6 address is often written in brackets.
    match text.trim().trim_matches(['[', ']']).parse() {
        Ok(value) => Ok(Some(value)),
        Err(_) => Err(text.clone()),
    }
}

fn command(texts: &Texts) -> Command {
    let folder = texts.get("value-folder");
    let address = texts.get("value-address");
    let usage = format!("bnv2-server --site {folder} [--bind {address}] [--port N]");
    let template =
        format!("{{about}}\n\n{} {{usage}}\n\n{}\n{{options}}", texts.get("help-usage"), texts.get("help-options"));
    let option = |name: &'static str| Arg::new(name).long(name).help(texts.get(&format!("help-{name}")));

    Command::new("bnv2-server")
        .version(env!("CARGO_PKG_VERSION"))
        .about(texts.get("about"))
        .override_usage(usage)
        .help_template(template)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(option("site").value_name(folder).value_parser(value_parser!(PathBuf)))
        .arg(option("bind").value_name(address))
        .arg(option("port").value_name("N").help(texts.fill("help-port", &[("port", DEFAULT_PORT.to_string())])))
        .arg(option("lang").value_name(texts.get("value-language")))
        .arg(option("help").short('h').action(ArgAction::Help))
        .arg(option("version").short('V').action(ArgAction::Version))
}
