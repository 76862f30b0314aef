//! What goes with an installed game: shell completions, and the files that a desktop needs.

use std::path::Path;
use std::process::{Command, Stdio};

use clap_complete::Shell;

use super::{man, usage};
use crate::log::OrLog;
use crate::output::{self, Failure};
use crate::storage::{self, Existing, Folders, shown};
use crate::text::tr;

pub fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut usage::command(), "bnv2", &mut script);
    let script = String::from_utf8_lossy(&script).into_owned();
    if shell != Shell::Bash {
        return script;
    }
    // clap's function for bash offers no files, so it is renamed and wrapped in one that does.
    script.replacen("_bnv2()", "_bnv2_words()", 1) + include_str!("../../assets/desktop/files.bash")
}

/// Puts each file where desktops and shells look for it, in the user's own data folder.
pub fn desktop(folders: &Folders) -> Result<(), Failure> {
    // This is usually `~/.local/share`.
    let share = match folders.data.parent() {
        Some(share) if cfg!(all(unix, not(target_os = "macos"))) => share,
        _ => return Err(Failure::Cannot(tr!("desktop-elsewhere"))),
    };
    let files = [
        ("applications/bnv2.desktop", launcher(&std::env::current_exe()?)?),
        ("icons/hicolor/scalable/apps/bnv2.svg", include_str!("../../assets/desktop/bnv2.svg").into()),
        ("mime/packages/bnv2.xml", include_str!("../../assets/desktop/bnv2.xml").into()),
        ("man/man1/bnv2.1", man::page()?),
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
    let cannot_be_escaped = |character: char| character.is_control() && !"\n\r\t".contains(character);
    let path = match program.to_str() {
        Some(path) if !path.contains(cannot_be_escaped) => path,
        _ => return Err(Failure::Cannot(tr!("desktop-odd-path", file = shown(program)))),
    };
    // Desktops cannot start a program that has `%` or `=` in its path, but they can pass such a path to `sh`.
    let command = if path.contains(['%', '=']) {
        format!("sh -c {} {}", exec_word(r#"exec "$0" "$@""#), exec_word(path))
    } else {
        exec_word(path)
    };
    Ok(include_str!("../../assets/desktop/bnv2.desktop").replace("Exec=bnv2", &format!("Exec={command}")))
}

/// Quotes one word of an `Exec` line. A desktop unescapes that line twice, so each backslash is doubled.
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
