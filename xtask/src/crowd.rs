use xshell::cmd;

/// Try the online server with a crowd on loopback: `load` or `restarts`
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Args {
    #[arg(allow_hyphen_values = true)]
    args: Vec<String>,
}

pub fn run(Args { args }: Args) -> anyhow::Result<()> {
    let program = crate::build_program(true)?;
    let sh = crate::shell()?;
    Ok(cmd!(sh, "cargo run --release --locked --package crowd -- --program {program} {args...}")
        .run()?)
}
