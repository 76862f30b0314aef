//! Students' files and programs, and what they are told about them.

mod key_files;
mod marking;
mod submissions;
