//! Students' files and programs, and what they are told about them.

mod figures;
mod key_files;
mod marking;
#[allow(dead_code)]
#[path = "../play/support/program.rs"]
mod program;
mod submissions;
