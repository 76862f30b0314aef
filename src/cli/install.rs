//! What goes with an installed game: shell completions, the man page and a desktop entry.

use std::path::Path;
use std::process::{Command, Stdio};

use clap_complete::Shell;

use super::usage;
use crate::log::OrLog;
use crate::output::{self, Failure};
use crate::storage::{self, Existing, Folders, shown};
use crate::text::tr;

pub fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut usage::command(), "bnv2", &mut script);
    let script = String::from_utf8_lossy(&script);
    match shell {
        Shell::Bash => script.replacen("_bnv2()", "_bnv2_words()", 1) + include_str!("../../assets/desktop/files.bash"),
        _ => script.into_owned(),
    }
}

/// One page for the whole program, with a section for each command.
pub fn man_page() -> Result<String, Failure> {
    fn describe(command: &clap::Command, page: &mut Vec<u8>) -> std::io::Result<()> {
        for sub in command.get_subcommands().filter(|sub| !sub.has_subcommands()) {
            let usage = sub.clone().render_usage().to_string();
            let synopsis = usage.split_once(' ').map_or(&*usage, |(_, rest)| rest);
            let mut text = format!(".SS \"{synopsis}\"\n{}\n", sub.get_about().unwrap_or_default());
            for arg in sub.get_arguments().filter(|arg| !arg.is_global_set()) {
                text.extend(arg.get_help().map(|help| format!(".TP\n\\fB{arg}\\fR\n{help}\n")));
            }
            page.extend(text.replace('-', "\\-").bytes());
        }
        command.get_subcommands().try_for_each(|sub| describe(sub, page))
    }
    let mut command = usage::command().mut_args(|arg| arg.help_heading(None));
    command.build();
    let (man, mut page) = (clap_mangen::Man::new(command.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    let synopsis: Vec<String> = tr!("help-usage").lines().map(|line| line.trim().to_owned()).collect();
    page.extend(format!(".SH SYNOPSIS\n.nf\n{}\n.fi\n.PP\n{}\n", synopsis.join("\n"), tr!("help-examples")).bytes());
    man.render_options_section(&mut page)?;
    page.extend(format!(".SH {}\n", tr!("heading-commands").to_uppercase()).bytes());
    describe(&command, &mut page)?;
    Ok(String::from_utf8_lossy(&page).into_owned())
}

/// Puts each file where desktops and shells look for it, in the user's own data folder.
pub fn desktop(folders: &Folders) -> Result<(), Failure> {
    let share = folders.data.parent().filter(|_| cfg!(all(unix, not(target_os = "macos"))));
    let share = share.ok_or_else(|| Failure::Cannot(tr!("desktop-elsewhere")))?;
    let files = [
        ("applications/bnv2.desktop", launcher(&std::env::current_exe()?)?),
        ("icons/hicolor/scalable/apps/bnv2.svg", include_str!("../../assets/desktop/bnv2.svg").into()),
        ("mime/packages/bnv2.xml", include_str!("../../assets/desktop/bnv2.xml").into()),
        ("man/man1/bnv2.1", man_page()?),
        ("bash-completion/completions/bnv2", completions(Shell::Bash)),
        ("fish/vendor_completions.d/bnv2.fish", completions(Shell::Fish)),
        ("zsh/site-functions/_bnv2", completions(Shell::Zsh)),
    ];
    for (name, content) in files {
        let path = share.join(name);
        storage::make_parent(&path)?;
        storage::write(&path, content.as_bytes(), Existing::Replace)?;
        output::say(tr!("desktop-wrote", file = shown(&path)))?;
    }
    for (tool, folder) in [("update-mime-database", "mime"), ("update-desktop-database", "applications")] {
        // A system without these tools has no desktop to tell.
        Command::new(tool).arg(share.join(folder)).stdout(Stdio::null()).stderr(Stdio::null()).status().or_log(tool);
    }
    Ok(())
}

/// The desktop entry, with the program's whole path: a desktop's `PATH` seldom has cargo's folder.
fn launcher(program: &Path) -> Result<String, Failure> {
    let is_writable = |path: &&str| !path.contains(|c: char| c.is_control() && !"\n\r\t".contains(c));
    let path = program.to_str().filter(is_writable);
    let path = path.ok_or_else(|| Failure::Cannot(tr!("desktop-odd-path", file = shown(program))))?;
    // A desktop looks for the program before it undoes `%%`, and takes none with a `=`. As an argument, it may have both.
    let command = if path.contains(['%', '=']) {
        format!("sh -c {} {}", exec_word(r#"exec "$0" "$@""#), exec_word(path))
    } else {
        exec_word(path)
    };
    Ok(include_str!("../../assets/desktop/bnv2.desktop").replace("Exec=bnv2", &format!("Exec={command}")))
}

/// One word of an `Exec` line, which is unescaped once as a value and again as a command.
fn exec_word(text: &str) -> String {
    let escaped = |character: char| match character {
        '\\' => r"\\\\".into(),
        '"' | '`' | '$' => format!(r"\\{character}"),
        '\n' | '\r' | '\t' => character.escape_default().to_string(),
        '%' => "%%".into(),
        _ => character.to_string(),
    };
    format!("\"{}\"", String::from_iter(text.chars().map(escaped)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_launcher_quotes_an_awkward_path() {
        let exec = |path: &str| {
            let entry = launcher(Path::new(path)).ok()?;
            entry.lines().find_map(|line| line.strip_prefix("Exec=")).map(String::from)
        };
        assert_eq!(exec("/my games/a\nb/$bnv2").unwrap(), r#""/my games/a\nb/\\$bnv2" %f"#);
        assert_eq!(exec("/100%/bnv2").unwrap(), r#"sh -c "exec \\"\\$0\\" \\"\\$@\\"" "/100%%/bnv2" %f"#);
        assert_eq!(exec("/\x1b/bnv2"), None);
    }
}
