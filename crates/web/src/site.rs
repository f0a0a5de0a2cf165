//! What every page shares. `{{header}}` in a page stands for the site's header, and `{{nav}}` for
//! the same links as buttons, for a menu on a screen that has no room for the header.
//! `{{notices}}` stands for what a page with a board says when it cannot work.

use crate::Host;

const LINKS: &[(&str, &str)] = &[
    ("./", "Play"),
    ("learn.html", "Learn"),
    ("puzzles.html", "Puzzles"),
    ("analysis.html", "Analysis"),
    ("rules.html", "Rules"),
    ("strategy.html", "Strategy"),
    ("faq.html", "FAQ"),
];

const BRAND: &str =
    r#"<a class="brand" href="./"><img src="icon.svg" alt="" width="28" height="28">Mancala</a>"#;

const NO_SCRIPT: &str = r#"<noscript><p>This page needs JavaScript. The <a href="rules.html">rules</a> read without it.</p></noscript>"#;

/// Whether a page or file belongs to online play, which the static site does not have.
pub fn needs_server(path: &str) -> bool {
    path.starts_with("online")
}

/// Fills in the shared parts of the page at `path`.
pub fn frame(path: &str, html: &str, host: Host) -> String {
    let (root, away) = match host {
        Host::Server => {
            ("<html", "The server is not answering. This page carries on when it is back.")
        }
        Host::Static => (
            r#"<html data-host="static""#,
            "Part of the game did not load. If you are online, reload the page. It needs WebAssembly.",
        ),
    };
    let notices = format!(r#"{NO_SCRIPT}<p id="offline" hidden>{away}</p>"#);
    let here = match path {
        "index.html" => "./",
        "lesson.html" => "learn.html",
        _ => path,
    };
    let links = |class: &str| -> String {
        let link = |&(href, name): &(&str, &str)| {
            let current = if href == here { r#" aria-current="page""# } else { "" };
            format!(r#"<a{class} href="{href}"{current}>{name}</a>"#)
        };
        LINKS
            .iter()
            .filter(|(href, _)| host == Host::Server || !needs_server(href))
            .map(link)
            .collect()
    };
    let header = format!(
        r#"<header class="site-header">{BRAND}<nav aria-label="Site">{}</nav></header>"#,
        links("")
    );
    let nav = format!(
        r#"<nav class="site-links" aria-label="Pages">{}</nav>"#,
        links(r#" class="button""#)
    );
    html.replacen("<html", root, 1)
        .replace("{{header}}", &header)
        .replace("{{nav}}", &nav)
        .replace("{{notices}}", &notices)
}
