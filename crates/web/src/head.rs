//! What every page's `<head>` shares. `{{head}}` stands for it, and `{{head a.css main.js}}` for that
//! of a page with a board, followed by its own styles and its script.

use crate::{App, Host};

const BOARD_STYLES: [&str; 3] = ["board/board.css", "board/stones.css", "ui/page.css"];

/// The static site cannot count on headers, so its pages carry their own security policy.
const STATIC: &str = r##"<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'self'">
<meta name="referrer" content="same-origin">
<meta name="theme-color" content="#f4ecdf" media="(prefers-color-scheme: light)">
<meta name="theme-color" content="#16130f" media="(prefers-color-scheme: dark)">
<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icon-full.png">
<script type="module" src="register.js"></script>
"##;
const STATIC_BOARD: &str =
    r#"<link rel="preload" href="api/worker/mancala.wasm" as="fetch" crossorigin>"#;

/// Fills in the head of a page.
pub fn fill(html: &str, host: Host) -> String {
    let Some((before, rest)) = html.split_once("<head>{{head") else { return html.to_owned() };
    let (own, after) = rest.split_once("}}").expect("a closed placeholder");
    format!("{before}<head>\n{}{after}", head(own, host))
}

fn head(own: &str, host: Host) -> String {
    let hosts_own = match host {
        Host::Server => String::new(),
        Host::Static => [STATIC, if own.is_empty() { "" } else { STATIC_BOARD }].concat(),
    };
    let board = BOARD_STYLES.into_iter().filter(|_| !own.is_empty());
    let load = |path: &str| {
        if path.ends_with(".css") {
            return format!(r#"<link rel="stylesheet" href="{path}">"#);
        }
        // Left alone, a browser would find the modules one level of imports at a time.
        let preload = |path| format!(r#"<link rel="modulepreload" href="{path}">"#);
        let preloads: String = modules(path).into_iter().skip(1).map(preload).collect();
        format!(r#"<script type="module" src="{path}"></script>{preloads}"#)
    };
    let files = ["theme.css"].into_iter().chain(board).chain(own.split_whitespace());
    format!(
        r#"<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{hosts_own}<link rel="icon" href="icon.svg">
<script src="theme.js"></script>
{}"#,
        files.map(load).collect::<String>()
    )
}

/// A module, then all that it imports, however indirectly.
fn modules(entry: &str) -> Vec<String> {
    let mut found = vec![entry.to_owned()];
    let mut next = 0;
    while let Some(module) = found.get(next).cloned() {
        let source = App::get(&module).map(|file| file.data).unwrap_or_default();
        let source = String::from_utf8_lossy(&source);
        let imports = source.lines().filter(|line| line.starts_with("import "));
        for path in imports.filter_map(|line| line.split('"').nth(1)) {
            let path = resolve(&module, path);
            if !found.contains(&path) {
                found.push(path);
            }
        }
        next += 1;
    }
    found
}

fn resolve(module: &str, relative: &str) -> String {
    let mut parts: Vec<&str> = module.split('/').collect();
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => parts.truncate(parts.len().saturating_sub(1)),
            name => parts.push(name),
        }
    }
    parts.join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_preloads_what_its_script_imports_and_no_more() {
        let modules = modules("review/main.js");
        assert!(modules.iter().all(|path| App::get(path).is_some()), "{modules:?}");
        let html = fill("<head>{{head review/main.js}}", Host::Server);
        assert_eq!(html.matches("api/transport.js").count(), 1);
        assert!(!html.contains("editor.js") && !html.contains("{{"));
    }
}
