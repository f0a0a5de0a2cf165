use std::str::{Chars, FromStr};

/// One command: `ID@REFERENCE name arguments`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The number by which an answer refers to it.
    pub id: Option<u64>,
    /// The `id` of the command that it answers.
    pub reference: Option<u64>,
    /// In lower case.
    pub name: String,
    /// With their quotes and escapes undone.
    pub args: Vec<String>,
}

/// A text is not a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the line is not a KGP command")]
pub struct ParseLineError;

impl Line {
    /// An argument, or no text if there are too few.
    pub fn arg(&self, index: usize) -> &str {
        self.args.get(index).map_or("", String::as_str)
    }
}

impl FromStr for Line {
    type Err = ParseLineError;

    fn from_str(text: &str) -> Result<Line, ParseLineError> {
        let mut words = words(text).ok_or(ParseLineError)?.into_iter().peekable();
        let numbers = words.next_if(|word| word.chars().all(|c| c.is_ascii_digit() || c == '@'));
        let numbers = numbers.unwrap_or_default();
        let (id, reference) = numbers.split_once('@').unwrap_or((&numbers, ""));
        let number = |digits: &str| {
            (!digits.is_empty()).then(|| digits.parse()).transpose().map_err(|_| ParseLineError)
        };
        let name = words.next().filter(|name| name.chars().all(|c| c.is_ascii_alphanumeric()));
        Ok(Line {
            id: number(id)?,
            reference: number(reference)?,
            name: name.ok_or(ParseLineError)?.to_ascii_lowercase(),
            args: words.collect(),
        })
    }
}

/// The words, strings and boards of a line, unless a string is left open.
fn words(text: &str) -> Option<Vec<String>> {
    let (mut rest, mut words) = (text.trim(), Vec::new());
    while !rest.is_empty() {
        let (word, after) = if let Some(inside) = rest.strip_prefix('"') {
            unquote(inside.chars())?
        } else {
            let board_end = rest.starts_with('<').then(|| rest.find('>').map(|at| at + 1));
            let end = board_end.unwrap_or_else(|| rest.find(char::is_whitespace));
            let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
            (word.to_owned(), after)
        };
        words.push(word);
        rest = after.trim_start();
    }
    Some(words)
}

/// A string up to its closing quote, and what follows that.
fn unquote(mut chars: Chars<'_>) -> Option<(String, &str)> {
    let mut text = String::new();
    loop {
        text.push(match chars.next()? {
            '"' => return Some((text, chars.as_str())),
            '\\' => match chars.next()? {
                'n' => '\n',
                't' => '\t',
                other => other,
            },
            other => other,
        });
    }
}

/// A text as one argument. Control characters become spaces, so that it cannot end the line.
pub fn quote(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// The start of what a peer has sent, with nothing in it that a terminal would obey.
pub fn printable(text: &str, most: usize) -> String {
    text.trim().chars().take(most).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn parts(text: &str) -> (Option<u64>, Option<u64>, String) {
        let Line { id, reference, name, args } = text.parse().unwrap();
        (id, reference, format!("{name}|{}", args.join("|")))
    }

    #[test]
    fn every_form_of_a_command_is_read() {
        assert_eq!(parts("goodbye\r\n"), (None, None, "goodbye|".into()));
        assert_eq!(parts("6@4 stop"), (Some(6), Some(4), "stop|".into()));
        assert_eq!(parts("  @8\tMOVE  3 "), (None, Some(8), "move|3".into()));
        assert_eq!(parts("2 problem <1, 0,0,2,2> 0").2, "problem|<1, 0,0,2,2>|0");
        assert_eq!(parts(r#"set "a:b" "x \"y\"\n" """#).2, "set|a:b|x \"y\"\n|");
    }

    #[test]
    fn other_lines_are_refused() {
        for text in ["", "4", "1@2@3 ok", "set \"open", "99999999999999999999 ok", "GET/ x"] {
            assert_eq!(text.parse::<Line>(), Err(ParseLineError), "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_text_stays_one_argument(chars in prop::collection::vec(any::<char>(), 0..30)) {
            let text = String::from_iter(chars);
            let line: Line = format!("set {} end", quote(&text)).parse().unwrap();
            prop_assert_eq!(line.args, [text.replace(char::is_control, " "), "end".into()]);
        }
    }
}
