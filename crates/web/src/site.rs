//! What every page shares. `{{header}}` in a page stands for the site's header, and `{{nav}}` for
//! the same links as buttons, for a menu on a screen that has no room for the header.
//! `{{notices}}` stands for what a page with a board says when it cannot work.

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

const NOTICES: &str = r#"<noscript><p>This page needs JavaScript. The <a href="rules.html">rules</a> read without it.</p></noscript>
<p id="offline" hidden>The server is not answering. This page carries on when it is back.</p>"#;

/// Fills in the shared parts of the page at `path`.
pub fn frame(path: &str, html: &str) -> String {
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
        LINKS.iter().map(link).collect()
    };
    let header = format!(
        r#"<header class="site-header">{BRAND}<nav aria-label="Site">{}</nav></header>"#,
        links("")
    );
    let nav = format!(
        r#"<nav class="site-links" aria-label="Pages">{}</nav>"#,
        links(r#" class="button""#)
    );
    html.replace("{{header}}", &header).replace("{{nav}}", &nav).replace("{{notices}}", NOTICES)
}
