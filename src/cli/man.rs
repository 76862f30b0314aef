//! The man page: one page for the whole program, with a section for each command.
//!
//! The requests of roff that it uses are `SH` and `SS` for a heading and a subheading, `PP` for a paragraph, `TP` for a
//! term with its description, and `nf` and `fi` around lines that must not be joined.

use std::io;

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::usage;
use crate::text::tr;

pub fn page() -> io::Result<String> {
    // All the options go under one heading.
    let mut program = usage::command().mut_args(|arg| arg.help_heading(None));
    program.build();
    let man = Man::new(program.clone());

    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    synopsis_section().to_writer(&mut page)?;
    man.render_options_section(&mut page)?;
    commands_section(&program).to_writer(&mut page)?;
    String::from_utf8(page).map_err(io::Error::other)
}

/// The synopsis. The one that clap would write lacks the ways to start the program without a command.
fn synopsis_section() -> Roff {
    let mut section = Roff::new();
    section.control("SH", ["SYNOPSIS"]);
    section.control("nf", []);
    for form in tr!("help-usage").lines() {
        section.text([roman(form.trim())]);
    }
    section.control("fi", []);
    section.control("PP", []);
    section.text([roman(tr!("help-examples"))]);
    section
}

/// Describes every command. The section that clap would write only points to a separate page for each.
fn commands_section(program: &Command) -> Roff {
    let mut section = Roff::new();
    section.control("SH", [tr!("heading-commands").to_uppercase().as_str()]);
    add_commands_under(program, &mut section);
    section
}

fn add_commands_under(parent: &Command, section: &mut Roff) {
    for command in parent.get_subcommands().filter(|command| !command.has_subcommands()) {
        add_command(command, section);
    }
    for group in parent.get_subcommands() {
        add_commands_under(group, section);
    }
}

fn add_command(command: &Command, section: &mut Roff) {
    let usage = command.clone().render_usage().to_string();
    section.control("SS", [usage.trim_start_matches("Usage: ")]);
    section.text([roman(command.get_about().unwrap_or_default().to_string())]);
    for arg in command.get_arguments().filter(|arg| !arg.is_global_set()) {
        if let Some(help) = arg.get_help() {
            section.control("TP", []);
            section.text([bold(arg.to_string())]);
            section.text([roman(help.to_string())]);
        }
    }
}
