//! Classic peers as students write them, on loopback, and what `check peer` makes of each.

use std::net::{Shutdown, TcpListener};

use bnv2::battle::{Ending, Sector, Side};
use bnv2::protocol::classic::Message;
use serde_json::Value;
use test_support::{Home, Program, Socket, assert_contains, free_port};

use crate::support::{THEIRS, answer, shot, targets};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    /// It reads and writes the connection that it accepted.
    Server,
    /// It listens too, but uses only the connection that it dialled.
    Client,
    /// It writes on the connection that it dialled, and reads the one that it accepted.
    OneWay,
    /// It dials for each message that it sends, and accepts a call for each that it reads.
    PerMessage,
    /// It dials for each shot, closes its own half, and reads the answer there.
    PerShot,
}

/// A program with the fleet [`THEIRS`], and the copy of bnv2 that it plays.
struct Student {
    style: Style,
    listener: TcpListener,
    port: u16,
    /// The connection that it reads, and also writes unless it has `writes`.
    reads: Option<Socket>,
    writes: Option<Socket>,
    bnv2: Program,
    home: Home,
}

impl Student {
    /// One that `check peer` plays.
    fn checked(style: Style, options: &str) -> Self {
        Self::against(style, "check peer", &format!("--json --seed 1 {options}"))
    }

    fn against(style: Style, command: &str, options: &str) -> Self {
        let home = Home::with_figure();
        let port = free_port();
        let (listener, own_port) = Socket::listen();
        let bnv2 = home.start(format!("{command} {port} 127.0.0.1 {own_port} {options}").trim());
        let (reads, writes) = match style {
            Style::Server => (Some(Socket::accept(&listener)), None),
            Style::Client => (Some(Socket::dial(port)), None),
            Style::OneWay => (Some(Socket::accept(&listener)), Some(Socket::dial(port))),
            Style::PerMessage | Style::PerShot => (None, None),
        };
        Self { style, listener, port, reads, writes, bnv2, home }
    }

    fn say(&mut self, text: &str) {
        match (self.style, self.writes.as_mut().or(self.reads.as_mut())) {
            (Style::PerShot, Some(_)) => self.reads.take().unwrap().write(text),
            (Style::PerShot, None) => {
                let socket = self.reads.insert(Socket::dial(self.port));
                socket.write(text);
                socket.stream().shutdown(Shutdown::Write).unwrap();
            }
            (_, Some(socket)) => socket.write(text),
            (_, None) => Socket::dial(self.port).write(text),
        }
    }

    fn hear(&mut self) -> Message {
        let line = self.reads.get_or_insert_with(|| Socket::accept(&self.listener)).read_line();
        let message = Message::from_exact(line.trim()).unwrap_or_else(|| panic!("{line:?} {}", self.bnv2.stdout()));
        let hangs_up = match self.style {
            Style::PerMessage => true,
            Style::PerShot => matches!(message, Message::Answer(..)),
            Style::Server | Style::Client | Style::OneWay => false,
        };
        if hangs_up {
            self.reads = None;
        }
        message
    }

    fn hear_shot(&mut self) -> Sector {
        match self.hear() {
            Message::Shot(target) => target,
            answer => panic!("{answer} came in place of a shot"),
        }
    }

    /// Plays by the rules until a fleet is sunk.
    fn play(&mut self, fires_first: bool) {
        let mut afloat = targets(THEIRS);
        let mut hits = 0;
        for (turn, target) in Sector::all().enumerate() {
            if turn > 0 || !fires_first {
                let fired_at = self.hear_shot();
                self.say(&answer(THEIRS, fired_at));
                afloat.retain(|&sector| sector != fired_at);
            }
            if afloat.is_empty() {
                return;
            }
            self.say(&shot(target));
            let Message::Answer(answered, answer) = self.hear() else { panic!("a shot came in place of an answer") };
            assert_eq!(answered, target);
            hits += usize::from(answer.is_hit());
            if hits == 6 {
                return;
            }
        }
    }

    /// The findings of one kind, each as its code and its message.
    fn findings(&self, fault: bool) -> Vec<(String, String)> {
        let report: Value = serde_json::from_str(&self.bnv2.stdout()).unwrap();
        let findings = report["findings"].as_array().unwrap().iter().filter(|finding| finding["fault"] == fault);
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        findings.map(|finding| (text(&finding["code"]), text(&finding["message"]))).collect()
    }

    #[track_caller]
    fn fails_first_with(&mut self, code: &str, words: &str) {
        self.bnv2.expect_exit(1);
        let faults = self.findings(true);
        assert_eq!(faults[0].0, code, "{faults:?}");
        assert!(faults[0].1.contains(words), "{faults:?}");
    }
}

#[test]
fn each_way_of_wiring_is_played_to_the_end_and_named() {
    for (style, fires_first, options, remark) in [
        (Style::Server, false, "", "that bnv2 dialled"),
        (Style::Server, true, "--fire second", "that bnv2 dialled"),
        (Style::Client, false, "--wiring theirs", "--wiring theirs"),
        (Style::OneWay, false, "", "--wiring one-way"),
        (Style::OneWay, true, "--wiring one-way --fire second", "--wiring one-way"),
        (Style::PerMessage, false, "", "--wiring per-message"),
        (Style::PerMessage, true, "--fire second", "--wiring per-message"),
        (Style::PerMessage, false, "--wiring per-message", "--wiring per-message"),
        (Style::PerShot, false, "", "each shot and its answer"),
    ] {
        let mut student = Student::checked(style, format!("--pace 0 {options}").trim());
        student.play(fires_first);
        student.bnv2.expect_exit(0);
        let remarks = student.findings(false);
        assert!(remarks.iter().any(|(code, message)| code == "wiring" && message.contains(remark)), "{remarks:?}");
        assert_contains(&student.bnv2.stdout(), r#""finished":true"#);
        assert!(!student.home.game_file("replays").exists());
    }
}

#[test]
fn a_peer_that_dials_for_each_message_is_not_written_to_twice_on_one_connection() {
    let mut student = Student::checked(Style::PerMessage, "--trace");
    // It closes the connection of our shot only after its own shot has gone.
    let mut first = Socket::accept(&student.listener);
    let Some(Message::Shot(target)) = Message::from_exact(first.read_line().trim()) else { panic!("no shot") };
    student.say(&answer(THEIRS, target));
    student.bnv2.wait_for(&format!("<- {}", answer(THEIRS, target).trim()));
    student.say("Disparo:0:0\n");
    student.bnv2.wait_for("<- Disparo:0:0");
    drop(first);
    assert!(matches!(student.hear(), Message::Answer(..)));
}

#[test]
fn an_answer_that_comes_twice_is_a_fault() {
    let mut student = Student::checked(Style::Server, "--timeout 1.5");
    let twice = answer(THEIRS, student.hear_shot()).repeat(2);
    student.say(&twice);
    student.fails_first_with("out-of-turn", twice.lines().next().unwrap());
}

#[test]
fn a_faulty_answer_is_quoted_before_the_wait_that_follows_from_it() {
    for (text, code, words) in [
        ("Agua\n", "malformed", "Agua:x:y"),
        ("Agua", "malformed", "“Agua”"),
        ("Disparo:3\n", "malformed", "Disparo:x:y"),
        ("Blanco:Fragata:3:3\n", "malformed", "Blanco:Crucero:x:y"),
        ("Blanco:Crucero:3:10\n", "off-board", "Blanco:Crucero:3:10"),
        ("Agua:-1:3\n", "off-board", "Agua:-1:3"),
        ("\x1b[2J\n", "malformed", r"\x1b[2J"),
        ("Disparo:1:1\nDisparo:1:2\nDisparo:1:3\n", "out-of-turn", "Disparo:1:"),
        ("", "no-answer", "--framing"),
    ] {
        let mut student = Student::checked(Style::Server, "--timeout 1.5");
        student.hear_shot();
        student.say(text);
        student.fails_first_with(code, words);
    }
}

#[test]
fn an_answer_for_another_sector_a_missing_shot_and_a_missing_peer_each_have_their_code() {
    let mut wrong = Student::checked(Style::Server, "--timeout 1.5");
    let target = wrong.hear_shot();
    wrong.say(&format!("Agua:{}:{}\n", (target.x() + 1) % 10, target.y()));
    wrong.fails_first_with("wrong-sector", shot(target).trim());

    for (leaves, code) in [(false, "no-shot"), (true, "left-early")] {
        let mut student = Student::checked(Style::Server, "--timeout 1.5");
        let target = student.hear_shot();
        student.say(&answer(THEIRS, target));
        if leaves {
            // This closes its port and its connection.
            student.listener = Socket::listen().0;
            student.reads = None;
        }
        student.fails_first_with(code, "");
    }

    let absent = Home::new().run(&format!("check peer {} 127.0.0.1 {} --timeout 0.2", free_port(), free_port()), 1);
    assert_contains(&absent.stdout(), "no-connection");
}

#[test]
fn firing_again_without_answering_is_out_of_turn() {
    let mut student = Student::checked(Style::Server, "--timeout 1.5");
    let target = student.hear_shot();
    student.say(&(answer(THEIRS, target) + "Disparo:0:0\n"));
    student.hear();
    student.say("Disparo:1:0\n");
    student.fails_first_with("out-of-turn", "Disparo:1:0");
}

#[test]
fn bnv2_itself_passes() {
    let home = Home::with_figure();
    let one = free_port();
    let other = free_port();
    let mut copy = home.start(&format!("ship.dat ship.dat ship.dat {one} 127.0.0.1 {other} --auto hard --pace 5"));
    home.run(&format!("check peer {other} 127.0.0.1 {one} --pace 5"), 0);
    copy.expect_exit(0);
}

#[test]
fn a_peer_that_never_stops_sending_rubbish_is_timed_out_all_the_same() {
    let mut student = Student::checked(Style::Server, "--timeout 1");
    while student.bnv2.stdout().is_empty() {
        student.say("hola\n");
    }
    student.fails_first_with("malformed", "hola");
}

#[test]
fn a_stall_names_the_wiring_that_would_play_the_peer() {
    let mut client = Student::checked(Style::Client, "--timeout 1.5");
    client.fails_first_with("no-answer", "--wiring theirs");

    let mut one_way = Student::checked(Style::OneWay, "--timeout 1.5");
    one_way.say("Disparo:0:0\n");
    one_way.fails_first_with("no-answer", "--wiring one-way");
}

#[test]
fn each_framing_is_written_as_asked_and_traced() {
    for (framing, before, after) in [("line", "", "\n"), ("bare", "", ""), ("nul", "", "\0"), ("java", "\0\x0B", "")] {
        let mut student = Student::checked(Style::Server, &format!("--framing {framing} --trace --timeout 1"));
        let written = student.reads.as_mut().unwrap().read_to_end();
        let message = written.strip_prefix(before).and_then(|rest| rest.strip_suffix(after)).unwrap();
        assert!(Message::from_exact(message).is_some(), "{written:?}");
        student.bnv2.expect_exit(1);
        let traced = format!("dialled 1     -> {}\n", written.as_bytes().escape_ascii());
        assert_contains(&student.bnv2.stderr(), &traced);
    }
}

#[test]
fn an_impossible_answer_is_quoted_with_what_it_contradicts_and_is_recorded() {
    let mut student = Student::against(Style::Server, "ship.dat ship.dat ship.dat", "--record m.replay");
    student.bnv2.write("1,2\n6,5\n9,0\n0,0\n5,5\n9,9\n");
    for said in ["Blanco:Submarino:0:0\nDisparo:0:9\n", "Agua:5:5\nDisparo:1:9\n"] {
        student.hear_shot();
        student.say(said);
        student.hear();
    }
    student.hear_shot();
    student.say("Blanco:Submarino:9:9\n");
    student.bnv2.expect_exit(1);
    assert_contains(&student.bnv2.stderr(), "“Blanco:Submarino:9:9” after Blanco:Submarino:0:0.");
    assert_eq!(student.reads.unwrap().read_to_end(), "");

    let recorded = student.home.recorded("m.replay");
    assert_eq!(recorded.answers(Side::Player).count(), 3);
    assert_eq!(recorded.ending.unwrap().what, Ending::ImpossibleAnswers);
    student.home.run("replay review m.replay", 0);
}

#[test]
fn the_options_for_a_peer_are_refused_where_there_is_none() {
    assert_contains(&Home::new().run("solo --wiring theirs", 2).stderr(), "--wiring");
}
