//! Finds a pad's row in SDL's table of gamepad mappings. A row is `GUID,NAME,FIELDS`, and its fields say which of the
//! pad's buttons and axes is which control.

use super::hardware::Hardware;

/// The Linux rows of SDL's table, which `build.rs` takes from SDL's source.
const BUILT_IN: &str = include_str!(concat!(env!("OUT_DIR"), "/gamepads.txt"));

/// A GUID is eight little-endian words: the bus, a checksum of the name, and then the vendor, the product and
/// the version, each followed by a zero. With no vendor, the start of the name stands in for the last six.
type Guid = [u16; 8];
/// Indices of words in a [`Guid`]. The last is where the name starts when there is no vendor.
const CHECKSUM: usize = 1;
const VERSION: usize = 6;
const FIRST_OF_NAME: usize = 2;
/// How many bytes of the name a GUID has room for.
const NAME_LENGTH: usize = 11;

/// The fields of the row that fits best. The player's `own_rows` come before the built-in ones.
pub fn find<'a>(hardware: &Hardware, own_rows: &'a str) -> Option<&'a str> {
    let guid = guid_of(hardware);
    // Of two rows for one pad the later one counts, as in SDL, and `min_by_key` keeps the first of equals.
    let rows = |text: &'a str| text.lines().rev().filter_map(Row::read).filter(move |row| row.fits(guid));
    // A row for another version may be for another driver. It is used only with the generic driver, since any other
    // gives codes from which a better mapping can be guessed.
    let built_in = rows(BUILT_IN).filter(|row| row.guid[VERSION] == guid[VERSION] || hardware.is_generic());
    let fitting = rows(own_rows).chain(built_in);
    // The nearest version wins, and then a row that names this pad by its checksum.
    let best = fitting.min_by_key(|row| (row.guid[VERSION].abs_diff(guid[VERSION]), row.guid[CHECKSUM] == 0));
    best.map(|row| row.fields)
}

struct Row<'a> {
    /// Its checksum is zero where any name will do.
    guid: Guid,
    fields: &'a str,
}

impl<'a> Row<'a> {
    /// `None` for a comment, a row for another system, or anything else that is no row.
    fn read(line: &'a str) -> Option<Self> {
        let (digits, rest) = line.trim().split_once(',')?;
        let (_name, fields) = rest.split_once(',')?;
        let field = |name: &str| fields.split(',').find_map(|field| field.trim().strip_prefix(name));
        if field("platform:").is_some_and(|system| system != "Linux") {
            return None;
        }
        let mut guid = Guid::default();
        for (index, word) in guid.iter_mut().enumerate() {
            *word = u16::from_str_radix(digits.get(4 * index..4 * index + 4)?, 16).ok()?.swap_bytes();
        }
        if let Some(checksum) = field("crc:") {
            guid[CHECKSUM] = u16::from_str_radix(checksum, 16).ok()?;
        }
        Some(Self { guid, fields })
    }

    /// Whether it is for this pad, in any version.
    fn fits(&self, mut pad: Guid) -> bool {
        if self.guid[CHECKSUM] == 0 {
            pad[CHECKSUM] = 0;
        }
        pad[VERSION] = self.guid[VERSION];
        pad == self.guid
    }
}

fn guid_of(hardware: &Hardware) -> Guid {
    let id = &hardware.id;
    let mut guid = [id.bus_type().0, checksum(&hardware.name), id.vendor(), 0, id.product(), 0, id.version(), 0];
    if id.vendor() == 0 {
        let mut letters = hardware.name.bytes().take(NAME_LENGTH);
        for word in &mut guid[FIRST_OF_NAME..] {
            *word = u16::from_le_bytes([letters.next().unwrap_or(0), letters.next().unwrap_or(0)]);
        }
    }
    guid
}

/// CRC-16/ARC, by which SDL tells apart different pads that claim the same vendor and product.
fn checksum(name: &str) -> u16 {
    const POLYNOMIAL: u16 = 0xA001;
    let mut sum = 0;
    for byte in name.bytes() {
        sum ^= u16::from(byte);
        for _ in 0..u8::BITS {
            sum = if sum & 1 == 1 { (sum >> 1) ^ POLYNOMIAL } else { sum >> 1 };
        }
    }
    sum
}

#[cfg(test)]
mod tests {
    use evdev::{BusType, InputId};

    use super::*;

    fn pad(name: &str, vendor: u16, version: u16) -> Hardware {
        Hardware::new(InputId::new(BusType::BUS_USB, vendor, 0x5678, version), name, Vec::new(), Vec::new())
    }

    #[test]
    fn every_built_in_row_is_read() {
        assert!(BUILT_IN.lines().count() > 250);
        for line in BUILT_IN.lines() {
            assert!(Row::read(line).is_some(), "{line}");
        }
    }

    #[test]
    fn a_row_is_chosen_by_version_name_and_system() {
        let rows = "# A comment\r\n\
                    03000000341200007856000011010000,Old driver,a:b1,\r\n\
                    03000000341200007856000011810000,New driver,a:b0,platform:Linux,\r\n\
                    03000000341200007856000011810000,Windows,a:b7,platform:Windows,\r\n\
                    03003dbb341200007856000011010000,By its name,a:b2,\r\n\
                    030000006e616d656c65737320706100,No vendor,a:b3,\r\n\
                    ñ,not a row,\r\n";
        assert_eq!(find(&pad("Pad", 0x1234, 0x0111), rows), Some("a:b1,"));
        assert_eq!(find(&pad("Pad", 0x1234, 0x8100), rows), Some("a:b0,platform:Linux,"));
        // The checksum of this name is the one that is published for CRC-16/ARC, 0xBB3D.
        assert_eq!(find(&pad("123456789", 0x1234, 0x0111), rows), Some("a:b2,"));
        assert_eq!(find(&pad("nameless pad", 0, 0), rows), Some("a:b3,"));
        assert_eq!(find(&pad("Pad", 0x1235, 0x0111), rows), None);
    }
}
