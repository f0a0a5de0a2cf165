//! Pages load the app from a folder that is named after its content. So a browser can keep the
//! files without asking again, and yet never runs those of two editions together.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::LazyLock,
};

use crate::App;

/// The folder, such as `app-5f0c9a3e71b2d846/`.
pub fn folder() -> &'static str {
    static FOLDER: LazyLock<String> = LazyLock::new(|| {
        let mut hasher = DefaultHasher::new();
        for path in App::iter() {
            (&path, App::get(&path).map(|file| file.metadata.sha256_hash())).hash(&mut hasher);
        }
        format!("app-{:016x}/", hasher.finish())
    });
    &FOLDER
}

/// Points a page's links to scripts, styles and pictures into `folder`.
pub fn link(html: &str, folder: &str) -> String {
    let is_in_folder = |url: &str| {
        let path = url.split(['"', '#']).next().unwrap_or_default();
        [".js", ".css", ".svg", ".png", ".wasm"].iter().any(|ending| path.ends_with(ending))
    };
    [r#" href=""#, r#" src=""#].into_iter().fold(html.to_owned(), |html, attribute| {
        let moved = |(index, rest): (usize, &str)| {
            if index > 0 && is_in_folder(rest) { format!("{folder}{rest}") } else { rest.into() }
        };
        html.split(attribute).enumerate().map(moved).collect::<Vec<_>>().join(attribute)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_links_to_files_lead_into_the_folder() {
        let html = r##"<a href="faq.html#a.js"><img src="a.svg"><use href="ui/b.svg#c"/>"##;
        let linked = r##"<a href="faq.html#a.js"><img src="f/a.svg"><use href="f/ui/b.svg#c"/>"##;
        assert_eq!(super::link(html, "f/"), linked);
    }

    #[test]
    fn only_this_edition_is_served() {
        assert!(crate::file(&format!("{}main.js", super::folder())).is_some());
        assert!(crate::file("app-0000000000000000/main.js").is_none());
    }
}
