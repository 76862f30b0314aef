//! People at made-up computers, and what they do in every test.

use std::path::PathBuf;
use std::process::Command;

use bnv2::battle::{Answer, Match, Outcome, Sector, Side, Verdict};
use test_support::network::{Internet, Namespace, Nat, Router};
use test_support::{Home, Program, at_terminal, game_path, wait_for};

pub struct Player {
    pub computer: Namespace,
    pub home: Home,
    /// What is set in the game's environment.
    pub variables: Vec<(&'static str, String)>,
    /// Files and folders that the game sees in place of the system's at these paths.
    pub system_files: Vec<(&'static str, PathBuf)>,
}

/// Two players, each behind a router of their own.
pub struct Friends {
    pub ana: Player,
    pub beto: Player,
    pub routers: [Router; 2],
    pub internet: Internet,
}

impl Friends {
    pub fn behind(nat: Nat) -> Self {
        let internet = Internet::start();
        let routers = [internet.add_router(nat), internet.add_router(nat)];
        let [ana, beto] = routers.each_ref().map(|router| Player::at(router.add_computer(), &internet));
        Self { ana, beto, routers, internet }
    }

    /// Ana, who types, and Beto, whose computer plays for him, once she has fired twice.
    pub fn begin(&self, relay: &str) -> (Program, Program) {
        let (mut host, code) = self.ana.invite(relay, "");
        let guest = self.beto.accept(&code, relay);
        open_fire(&mut host);
        (host, guest)
    }

    /// Plays on to the end.
    #[track_caller]
    pub fn finish(&self, host: &mut Program, guest: &mut Program) {
        sweep(host);
        assert_fair_end([(&self.ana, host), (&self.beto, guest)]);
    }
}

impl Player {
    pub fn at(computer: Namespace, internet: &Internet) -> Self {
        let variables = vec![("SSL_CERT_FILE", internet.certificate().display().to_string())];
        Self { computer, home: Home::new(), variables, system_files: Vec::new() }
    }

    pub fn start(&self, words: &str) -> Program {
        let mut command = self.game();
        command.env_remove("SSL_CERT_FILE").env_remove("SSL_CERT_DIR").envs(self.variables.clone());
        self.home.start_through(command, words.trim())
    }

    /// A command for the game that first mounts `system_files`. Each command in a namespace has mounts of its own,
    /// so no other program sees them.
    fn game(&self) -> Command {
        let script = r#"while [ "$1" != -- ]; do mount --bind "$1" "$2" || exit; shift 2; done; shift; exec "$@""#;
        let mut command = self.computer.command("sh");
        command.args(["-c", script, "sh"]);
        for (system_path, own) in &self.system_files {
            command.arg(own).arg(system_path);
        }
        command.arg("--").arg(game_path());
        command
    }

    pub fn start_at_terminal(&self, words: &str) -> Program {
        self.home.start_through(at_terminal(self.computer.command("sh")), words)
    }

    /// A waiting host, and its code.
    pub fn invite(&self, relay: &str, more: &str) -> (Program, String) {
        let host = self.start(&format!("host --invite --relay {relay} --fleet grand --record m.replay {more}"));
        let code = code_of(&host);
        (host, code)
    }

    pub fn accept(&self, code: &str, relay: &str) -> Program {
        self.start(&format!("join {code} --relay {relay} --auto easy --record m.replay"))
    }
}

/// The code that a host has printed for its guest.
pub fn code_of(host: &Program) -> String {
    wait_for("the code", || {
        let printed = host.stdout();
        let (_, after_join) = printed.split_once("bnv2 join ")?;
        let (code, _) = after_join.split_once(char::is_whitespace)?;
        Some(code.to_owned())
    })
}

/// Places a fleet and fires twice.
pub fn open_fire(game: &mut Program) {
    game.write("/random\n0,0\n0,1\n");
    game.wait_for_times("You fire at", 2);
}

/// Fires at each sector that [`open_fire`] has left.
pub fn sweep(game: &mut Program) {
    for index in 2..100 {
        game.write(&format!("{index:02}\n"));
    }
}

/// Both programs end well, with the same shots on record, one winner, and each other's fleet checked.
#[track_caller]
pub fn assert_fair_end(sides: [(&Player, &mut Program); 2]) {
    let [one, other] = sides.map(|(player, game)| {
        game.expect_exit(0);
        player.home.recorded("m.replay")
    });
    let answers = |state: &Match, side| state.answers(side).collect::<Vec<(Sector, Answer)>>();
    assert_eq!(answers(&one, Side::Player), answers(&other, Side::Opponent));
    assert_eq!(answers(&one, Side::Opponent), answers(&other, Side::Player));
    let outcomes = (one.outcome(), other.outcome());
    assert!(matches!(outcomes, (Outcome::Won, Outcome::Lost) | (Outcome::Lost, Outcome::Won)), "{outcomes:?}");
    assert_eq!([one.verdict, other.verdict], [Verdict::Honest; 2]);
}
