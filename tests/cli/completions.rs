use std::process::Command;

use crate::{assert_refused, prints, text};

#[cfg(unix)]
#[test]
fn bash_completes_commands_flags_and_values() {
    let script = prints(&["completions", "bash"]);
    let offers = |words: &str| {
        let ask = r#"eval "$(cat)"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
            _mancala mancala "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}""#;
        let mut file = tempfile::NamedTempFile::new().unwrap();
        std::io::Write::write_all(&mut file, script.as_bytes()).unwrap();
        let mut bash = Command::new("bash");
        bash.args(["-c", ask, "bash"]).args(words.split(' ')).stdin(file.reopen().unwrap());
        text(&bash.output().unwrap().stdout).trim().to_owned()
    };
    assert_eq!(offers("mancala pl"), "play");
    assert_eq!(offers("mancala play --two"), "--two-players");
    assert_eq!(offers("mancala play --level e"), "easy expert");
    assert_eq!(offers("mancala endgames build --rules a"), "avalanche");
}

#[test]
fn an_unknown_shell_is_told_the_known_ones() {
    assert_refused(&["completions", "csh"], "fish");
}
