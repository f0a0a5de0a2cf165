//! The pages that are only read. Each is an article in `pages/`, set into `layout.html`, with
//! `{{name}}` standing for the diagrams of an example, or for a part from the coach.

use rust_embed::Embed;

use crate::{examples, teaching};

#[derive(Embed)]
#[folder = "pages"]
struct Sources;

const PAGES: [(&str, &str); 4] = [
    ("learn.html", "Learn"),
    ("rules.html", "Rules"),
    ("strategy.html", "Strategy"),
    ("faq.html", "FAQ"),
];

pub fn paths() -> impl Iterator<Item = &'static str> {
    PAGES.into_iter().map(|(path, _)| path)
}

pub fn html(path: &str) -> Option<String> {
    let (_, title) = PAGES.into_iter().find(|&(page, _)| page == path)?;
    let layout = source("layout.html")?;
    let article = illustrate(&source(path)?);
    Some(layout.replace("{{title}}", title).replace("{{article}}", &article))
}

fn source(path: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&Sources::get(path)?.data).into_owned())
}

fn illustrate(article: &str) -> String {
    let fill = |part: &str| match part.split_once("}}") {
        Some((name, rest)) => teaching::part(name).unwrap_or_else(|| panels(name)) + rest,
        None => part.to_owned(),
    };
    article.split("{{").map(fill).collect()
}

fn panels(example: &str) -> String {
    let panel = |diagram: &mancala_rules::Diagram| {
        format!("<li>{}<p>{}</p></li>", diagram.svg(), diagram.caption())
    };
    let panels: String = examples::diagrams(example).iter().map(panel).collect();
    format!(r#"<ol class="panels">{panels}</ol>"#)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn html(path: &str) -> String {
        String::from_utf8(crate::file(path).unwrap().bytes.into_owned()).unwrap()
    }

    #[test]
    fn every_page_is_filled_in_and_marks_its_own_link() {
        for (path, title) in PAGES {
            let html = html(path);
            assert!(!html.contains("{{") && html.contains("<svg"), "{path}");
            assert!(html.contains(&format!(r#"aria-current="page">{title}<"#)), "{path}");
            assert!(!html.contains("style="), "{path} breaks the content security policy");
        }
    }

    #[test]
    fn every_link_is_relative_and_leads_somewhere() {
        for (path, _) in PAGES {
            let page = html(path);
            let links = page.split(r#"href=""#).skip(1).chain(page.split(r#"src=""#).skip(1));
            let links = links.map(|rest| rest.split('"').next().unwrap());
            for link in links.filter(|link| !link.starts_with("./")) {
                let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
                let file = file.split('?').next().unwrap();
                let target = if file.is_empty() { page.clone() } else { html(file) };
                assert!(
                    anchor.is_empty() || target.contains(&format!(r#"id="{anchor}""#)),
                    "{link}"
                );
            }
        }
    }

    #[test]
    fn every_example_is_on_a_page() {
        let articles: String = PAGES.iter().map(|(path, _)| source(path).unwrap()).collect();
        for (name, ..) in examples::ALL {
            assert!(articles.contains(&format!("{{{{{name}}}}}")), "{name}");
        }
    }
}
