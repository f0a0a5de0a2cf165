//! The files of the web app, and its pages of rules and advice. Release builds carry them inside;
//! development builds read them from disk, so that an edit shows on reload. They link to each
//! other by relative URLs only, so that they work under any path.

mod edition;
mod examples;
mod head;
mod pages;
mod parts;
mod site;
mod teaching;

use std::borrow::Cow;

use rust_embed::Embed;

#[derive(Embed)]
#[folder = "app"]
struct App;

/// What answers a page's requests.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Host {
    Server,
    /// WebAssembly in the browser.
    Static,
}

/// A file as a host serves it.
pub struct File {
    /// Its content, uncompressed.
    pub bytes: Cow<'static, [u8]>,
    /// Its media type, without a character set. Text is UTF-8.
    pub media_type: String,
    /// Whether its path will never name other content, so that a browser may keep it for good.
    pub lasting: bool,
}

/// The server's file at a path such as `index.html`.
pub fn file(path: &str) -> Option<File> {
    if let Some(path) = path.strip_prefix(edition::folder()) {
        // Development builds read files that may be edited at any time.
        return App::get(path).map(|file| File { lasting: !cfg!(debug_assertions), ..file.into() });
    }
    if !path.ends_with(".html") {
        return App::get(path).map(File::from);
    }
    let html = page(path, Host::Server, edition::folder())?;
    Some(File { bytes: html.into_bytes().into(), media_type: "text/html".into(), lasting: false })
}

/// The pages of the static site, by path, which load their [`static_files`] from `folder`.
pub fn static_pages(folder: &str) -> impl Iterator<Item = (String, String)> {
    let of_app = App::iter().filter(|path| path.ends_with(".html") && !path.contains('/'));
    let paths = of_app.map(String::from).chain(pages::paths().map(String::from));
    paths.filter(|path| !site::needs_server(path)).map(move |path| {
        let html = page(&path, Host::Static, folder).expect("a page that was just listed");
        (path, html)
    })
}

/// The scripts, styles and pictures of the static site, by their paths within its folder.
pub fn static_files() -> impl Iterator<Item = (String, Vec<u8>)> {
    let is_loaded = |path: &str| !path.ends_with(".html") && !path.ends_with(".d.ts");
    App::iter()
        .filter(move |path| is_loaded(path) && !site::needs_server(path))
        .filter_map(|path| Some((path.to_string(), App::get(&path)?.data.into_owned())))
}

fn page(path: &str, host: Host, folder: &str) -> Option<String> {
    let of_app = App::get(path).map(|file| String::from_utf8_lossy(&file.data).into_owned());
    let html = head::fill(&parts::fill(&of_app.or_else(|| pages::html(path))?), host);
    Some(edition::link(&site::frame(path, &html, host), folder))
}

impl From<rust_embed::EmbeddedFile> for File {
    fn from(file: rust_embed::EmbeddedFile) -> File {
        File { media_type: file.metadata.mimetype().to_owned(), bytes: file.data, lasting: false }
    }
}
