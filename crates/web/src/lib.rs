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

/// A file as a host serves it.
pub struct File {
    /// Its content, uncompressed.
    pub bytes: Cow<'static, [u8]>,
    /// Its media type, without a character set. Text is UTF-8.
    pub media_type: String,
    /// Whether its path will never name other content, so that a browser may keep it for good.
    pub lasting: bool,
}

/// The file at a path such as `index.html`.
pub fn file(path: &str) -> Option<File> {
    if let Some(path) = path.strip_prefix(edition::folder()) {
        // Development builds read files that may be edited at any time.
        return App::get(path).map(|file| File { lasting: !cfg!(debug_assertions), ..file.into() });
    }
    let mut file = App::get(path).map(File::from).or_else(|| pages::file(path))?;
    if path.ends_with(".html") {
        let html = head::fill(&parts::fill(&String::from_utf8_lossy(&file.bytes)));
        file.bytes = site::frame(path, &html).into_bytes().into();
    }
    Some(file)
}

impl From<rust_embed::EmbeddedFile> for File {
    fn from(file: rust_embed::EmbeddedFile) -> File {
        File { media_type: file.metadata.mimetype().to_owned(), bytes: file.data, lasting: false }
    }
}
