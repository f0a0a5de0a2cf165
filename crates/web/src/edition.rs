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

#[cfg(test)]
mod tests {
    #[test]
    fn only_this_edition_is_served() {
        assert!(crate::file(&format!("{}main.js", super::folder())).is_some());
        assert!(crate::file("app-0000000000000000/main.js").is_none());
    }
}
