use std::{
    env,
    io::{self, IsTerminal, Write},
};

use anyhow::bail;
use mancala_api::Api;
use mancala_rules::Rules;
use mancala_server::{BindError, Config, DEFAULT_PORT, Proxy, PublicUrl, Server};
use tracing::Level;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

use crate::{home, opponent};

/// Serve the game, and open it in your browser
#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on. 0.0.0.0 lets in other devices on your network
    #[arg(long, default_value = "localhost")]
    host: String,
    /// The port; 0 picks a free one. Browsers keep saved games apart for each port
    #[arg(long, default_value_t = DEFAULT_PORT)]
    port: u16,
    /// Also answer to this address, such as that of a proxy in front
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Believe the X-Forwarded-For header from this address or network. May be repeated
    #[arg(long, value_name = "ADDRESS")]
    trusted_proxy: Vec<Proxy>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(Args { host, port, public_url, trusted_proxy, no_open }: Args) -> anyhow::Result<()> {
    let only_local =
        host == Config::default().host && public_url.is_none() && trusted_proxy.is_empty();
    let announce = |url: &str| {
        writeln!(io::stdout(), "{url}")?;
        if !no_open {
            open_browser(url);
        }
        io::Result::Ok(())
    };
    let config = Config {
        host,
        port,
        public_url: public_url.clone(),
        trusted_proxies: trusted_proxy,
        ..Config::default()
    };
    match Server::bind(config) {
        Ok(server) => {
            announce(&server.url())?;
            if io::stderr().is_terminal() {
                let public = public_url.map(|url| format!(", and for others at {url}"));
                note!(
                    "Mancala is ready at this address{}. Ctrl+C stops it.",
                    public.unwrap_or_default()
                );
            }
            let _flush = start_log();
            let engine = opponent::engine(&Rules::ALL, |cause| {
                tracing::warn!(%cause, "an endgame table is not stored");
            })?;
            Ok(server.run(Api::new(engine), &home::data()?)?)
        }
        Err(BindError::AlreadyRunning { url }) if only_local => {
            announce(&url)?;
            note!("Mancala is already running at this address.");
            Ok(())
        }
        Err(running @ BindError::AlreadyRunning { .. }) => {
            bail!("{running}, so port {port} is in use: stop it first, or choose another --port")
        }
        Err(error) => Err(error.into()),
    }
}

/// Logs to standard error: warnings for a person at a terminal, and otherwise everything, as JSON.
fn start_log() -> WorkerGuard {
    // Lines are dropped if nobody reads them, so that a stalled log cannot stall the games.
    let (writer, flush) =
        NonBlockingBuilder::default().buffered_lines_limit(4096).finish(io::stderr());
    let log = tracing_subscriber::fmt().with_writer(writer).with_target(false);
    if io::stderr().is_terminal() {
        log.with_max_level(Level::WARN).without_time().init();
    } else {
        log.json().flatten_event(true).init();
    }
    flush
}

fn open_browser(url: &str) {
    let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
    // Without a desktop, Linux would start a text browser, which cannot play, in this terminal.
    let has_desktop = cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"].into_iter().any(|v| set(v).is_some());
    let opened = match set("BROWSER") {
        Some(browser) => open::with_detached(url, browser),
        None if has_desktop => open::that_detached(url),
        None => Ok(()),
    };
    if let Err(cause) = opened {
        note!("No browser opened ({cause}). Open the address yourself.");
    }
}
