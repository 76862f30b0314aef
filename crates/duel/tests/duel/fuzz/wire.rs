//! The readers of both protocols, fed in pieces as TCP would.

use bnv2_duel::protocol::proof::{Token, read_fleet, write_fleet};
use bnv2_duel::protocol::{classic, online};
use bnv2_rules::battle::{Fleet, Preset, Sectors};
use rand::{RngExt, seq::IndexedRandom};
use test_support::SeededRng;
use test_support::fuzz::{fuzz, mutate, words};

const CLASSIC: [&[u8]; 3] = [
    b"Disparo:3:4\nAgua:0:9\nBlanco:Porta-avion:1:2\nBlanco:Crucero:6:5\nBlanco:Submarino:9:0\n",
    b"DISPARO : 3 : 4\r\nblanco:Porta-avi\xC3\xB3n:1:2\0\0\0\0Blanco:Porta-avi\xF3n:2:2Agua:5:5",
    b"GET / HTTP/1.1\r\n\r\nBlanco:Portaaviones:7:7",
];
const CLASSIC_WORDS: &str = "Disparo|Agua|Blanco|Porta|-|avion|es|ó|:|:0|9|10|-1| |\0|\n|\r\n";

/// `@` stands for a token.
const ONLINE: &str = r#"BNV2 1
{"type":"knock","share":"@","proof":null}
{"type":"share","share":"@","locked":false}
{"type":"confirm","proof":"@"}
{"type":"admit","proof":"@"}
{"type":"refuse","reason":"full","encrypted":true}
{"type":"hello","nonce":"@","revision":1}
{"type":"challenge","nonce":"@","table":"@","locked":true}
{"type":"join","proof":"@","name":"Begoña","seed":null}
{"type":"welcome","proof":"@","name":"Ana","rules":"grand"}
{"type":"sync","round":2,"history":"0a"}
{"type":"commit","fleet":"@","coin":"@"}
{"type":"weapon","name":"hadouken","aim":[3,4],"combo":true}
{"type":"salvo","sectors":[[3,4],[0,9]]}
{"type":"seal","tag":"@"}
Disparo:3:4
Blanco:Crucero:3:4
Hundido:Barco:3:4
{"type":"chat","text":"¡Tocado! \"\u00e9\""}
{"type":"ping","stamp":1500}
{"type":"reveal","salt":"@","fleet":"Porta-avion:1:2:h,Crucero:6:5:h,Submarino:9:0:h"}
{"type":"bye","accusing":false}
"#;
const ONLINE_WORDS: &str =
    "{|}|[|]|\"|\\|\\ud800|\\u0000|,|:|null|-1|1e999|18446744073709551616|\"type\":\"done\",|BNV2 |ñ|\u{85}|\n|\r\n| ";

#[test]
fn a_classic_peer_is_heard_alike_however_its_bytes_arrive() {
    use classic::{Heard, Message, Reader};
    let words = words(CLASSIC_WORDS);
    let message = |heard: Heard| if let Heard::Message(message, _) = heard { Some(message) } else { None };
    let messages = |heard: Vec<Heard>| Vec::from_iter(heard.into_iter().filter_map(message));
    fuzz(2_000, |rng| {
        let mut bytes = CLASSIC.choose(rng).unwrap().to_vec();
        mutate(&mut bytes, &words, rng);
        let whole = messages(Reader::default().feed(&bytes));
        let mut reader = Reader::default();
        let mut split = Vec::new();
        for heard in pieces(&bytes, rng).flat_map(|piece| reader.feed(piece)) {
            match heard {
                // Only a digit that comes too late makes a difference, and it is told.
                Heard::LateDigit(played, _) => assert_eq!(split.pop(), Some(played)),
                heard => split.extend(message(heard)),
            }
        }
        assert_eq!(split, whole);

        // No rubbish swallows the message after it.
        let shot = Message::from_exact("Disparo:1:2").unwrap();
        assert_eq!(messages(reader.feed(&shot.to_bytes())), [shot]);
        for &message in &whole {
            assert_eq!(messages(reader.feed(&message.to_bytes())), [message]);
        }
        !whole.is_empty()
    });
}

#[test]
fn an_online_peer_is_heard_alike_however_its_bytes_arrive() {
    use online::{LINE_LIMIT, Line, Reader};
    let (sound, long) = (ONLINE.replace('@', &Token::of("").to_string()), vec![b' '; LINE_LIMIT - 100]);
    let words = [words(ONLINE_WORDS), vec![&long]].concat();
    assert!(!Reader::default().feed(sound.as_bytes()).contains(&Line::Unknown));
    fuzz(1_000, |rng| {
        let mut bytes = sound.clone().into_bytes();
        mutate(&mut bytes, &words, rng);
        bytes.push(b'\n');
        let whole = Reader::default().feed(&bytes);
        let mut reader = Reader::default();
        assert_eq!(Vec::from_iter(pieces(&bytes, rng).flat_map(|piece| reader.feed(piece))), whole);

        assert_eq!(reader.feed(&online::banner()), [Line::Banner(online::VERSION)]);
        for line in &whole {
            match line {
                Line::Move(message) => assert_eq!(&Line::parse(&message.to_bytes()), line),
                Line::Note(note) => assert_eq!(&Line::parse(&note.to_bytes()), line),
                Line::Banner(_) | Line::Unknown | Line::TooLong => {}
            }
        }
        whole.iter().any(|line| matches!(line, Line::Note(_)))
    });
}

#[test]
fn a_revealed_fleet_is_legal_or_refused() {
    let words = words("0|1|4|5|8|9|h|v|:|,|Crucero|Crucero:0:0:h,");
    fuzz(2_000, |rng| {
        let rules = Preset::ALL.choose(rng).unwrap().rules();
        let mut bytes = write_fleet(&Fleet::random(rules, rng)).into_bytes();
        if rng.random() {
            mutate(&mut bytes, &words, rng);
        } else {
            // Moving a ship keeps the text sound, so that the fleet is wrong rather than its spelling.
            let digits = bytes.iter_mut().filter(|byte| byte.is_ascii_digit());
            digits.for_each(|digit| *digit = *[*digit, rng.random_range(b'0'..=b'9')].choose(rng).unwrap());
        }
        let Some(fleet) = read_fleet(rules, &String::from_utf8_lossy(&bytes)) else { return false };
        let taken = fleet.placements().flat_map(|ship| ship.sectors().iter()).collect::<Sectors>();
        assert_eq!(taken.len(), rules.ships().iter().map(|&ship| usize::from(rules.length(ship))).sum::<usize>());
        assert_eq!(read_fleet(rules, &write_fleet(&fleet)), Some(fleet));
        true
    });
}

fn pieces<'a>(mut bytes: &'a [u8], rng: &mut SeededRng) -> impl Iterator<Item = &'a [u8]> {
    let most = 1 << rng.random_range(0..13);
    std::iter::from_fn(move || {
        let length = rng.random_range(1..=most).min(bytes.len());
        bytes.split_off(..length).filter(|piece| !piece.is_empty())
    })
}
