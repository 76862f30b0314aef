//! How the computer plays.

mod levels;
mod normal;
mod odds;
mod rival;
mod rulesets;
mod secrecy;
