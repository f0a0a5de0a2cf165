//! Markup that several pages share. `{{part NAME}}` stands for `app/parts/NAME.html`.

use crate::App;

/// Sets the parts into a page.
pub fn fill(html: &str) -> String {
    let Some((before, rest)) = html.split_once("{{part ") else { return html.to_owned() };
    let (name, after) = rest.split_once("}}").expect("a closed placeholder");
    let part = App::get(&format!("parts/{name}.html")).expect("a part of that name");
    format!("{before}{}{}", String::from_utf8_lossy(&part.data).trim_end(), fill(after))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_page_of_the_app_is_filled_in() {
        for page in App::iter().filter(|path| path.ends_with(".html")) {
            let html = String::from_utf8(crate::file(&page).unwrap().bytes.into_owned()).unwrap();
            assert!(!html.contains("{{"), "{page}");
        }
    }
}
