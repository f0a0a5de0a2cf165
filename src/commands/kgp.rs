use std::{
    env,
    io::{self, Read, Write},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Context, bail, ensure};
use mancala_engine::Level;
use mancala_kgp::client::{Address, Client, Error, Event, Mode};
use mancala_rules::Rules;

use crate::{
    level_args::{Seed, levels},
    meter, opponent,
    search_args::duration,
    text_file,
    words::chosen,
};

const MAX_TOKEN: usize = 4096;
/// The sowings that `verify` works out.
const PROBLEMS: u64 = 10_000;

/// Play on a tournament server that speaks the Kalah Game Protocol
///
/// It sends a move at once, and better ones until the server says stop. A token, by which the
/// server knows you again, is read from KGP_TOKEN or from a file: in an argument, other users of
/// this computer could see it.
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  mancala kgp localhost:2671
  mancala kgp ws://localhost:8080/socket --name "My bot" --token-file token.txt"#)]
pub struct Args {
    /// HOST:PORT for TCP, or a ws:// or wss:// URL
    address: Address,
    /// What to ask the server for
    #[arg(long, value_enum, default_value = "freeplay", ignore_case = true)]
    mode: Activity,
    /// Who plays
    #[arg(long, value_name = "NAME", value_parser = levels(), ignore_case = true, default_value = "perfect")]
    level: Level,
    /// The server's rule set: kalah, empty-capture or avalanche
    #[arg(long, default_value_t)]
    rules: Rules,
    /// The longest to think about a move [default: what the server allows, or else 10s]
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    time: Option<Duration>,
    #[command(flatten)]
    seed: Seed,
    /// The name to go by [default: mancala and the level]
    #[arg(long, value_name = "TEXT", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    name: Option<String>,
    /// Read the token from this file instead of KGP_TOKEN; - reads standard input
    #[arg(long, value_name = "FILE")]
    token_file: Option<PathBuf>,
    /// Send the token to another computer even without wss://
    #[arg(long)]
    token_in_clear: bool,
    /// Print no moves
    #[arg(long)]
    quiet: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Activity {
    /// Play games
    Freeplay,
    /// Have the server check our rules on 10,000 sowings
    Verify,
    /// Give each board its estimated final lead
    Eval,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let (level, rules, token) = (args.level, args.rules, token(&args)?);
    let (mode, proves) = match args.mode {
        Activity::Freeplay => (Mode::Freeplay, level == Level::Perfect),
        Activity::Verify => (Mode::Verify(PROBLEMS), false),
        Activity::Eval => (Mode::Eval, true),
    };
    let client = Client {
        engine: &*opponent::engine(proves.then_some(rules).as_slice(), meter::warn)?,
        level,
        seed: args.seed.or_random(),
        rules,
        time: args.time,
        name: args.name.unwrap_or(format!("mancala {level}")),
        token,
        token_in_clear: args.token_in_clear,
    };
    // A game must not be lost because nobody reads the moves.
    let tell = |event| match event {
        Event::Joined if !args.quiet => note!("Connected to {}.", args.address),
        Event::Played(position, choice) if !args.quiet => {
            let played = chosen(Some(choice), level == Level::Perfect);
            drop(writeln!(io::stdout(), "{position}  {played}"));
        }
        Event::Trouble(text) => note!("warning: {text}"),
        _ => {}
    };
    match client.run(&args.address, mode, tell) {
        Err(error @ Error::TokenInClear) => bail!("{error}: use wss://, or add --token-in-clear"),
        outcome => outcome?,
    }
    if let Mode::Verify(all) = mode {
        writeln!(io::stdout(), "The server agrees on all {all} sowings.")?;
    }
    Ok(())
}

fn token(args: &Args) -> anyhow::Result<Option<String>> {
    let mut text = String::new();
    match (&args.token_file, env::var_os("KGP_TOKEN").filter(|token| !token.is_empty())) {
        (Some(path), _) => {
            let mut file = text_file::open(path)?.take(2 * MAX_TOKEN as u64);
            file.read_to_string(&mut text).with_context(|| text_file::unreadable(path))?;
        }
        (None, Some(token)) => text = token.into_string().ok().context("KGP_TOKEN is not text")?,
        (None, None) => return Ok(None),
    }
    let token = text.trim();
    ensure!(
        (1..=MAX_TOKEN).contains(&token.len()) && !token.contains(char::is_control),
        "a token is one line, of 1 to {MAX_TOKEN} characters"
    );
    Ok(Some(token.to_owned()))
}
