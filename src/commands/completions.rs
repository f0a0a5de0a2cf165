use std::io::{self, Write};

use clap::{Command, builder::PossibleValuesParser};
use clap_complete::Shell;
use mancala_rules::Rules;

/// Print the script with which a shell completes mancala's commands
#[derive(clap::Args)]
#[command(after_help = "Add the line for your shell to its start-up file:
  bash        eval \"$(mancala completions bash)\"
  zsh         eval \"$(mancala completions zsh)\"     (after compinit)
  fish        mancala completions fish | source
  powershell  mancala completions powershell | Out-String | Invoke-Expression")]
pub struct Args {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(Args { shell }: Args, program: Command) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_rule_names(program), "mancala", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// `--rules` takes many spellings, so its own parser lists none to offer.
fn with_rule_names(command: Command) -> Command {
    let names = || PossibleValuesParser::new(Rules::ALL.map(Rules::name));
    command
        .mut_args(|arg| if arg.get_id() == "rules" { arg.value_parser(names()) } else { arg })
        .mut_subcommands(with_rule_names)
}
