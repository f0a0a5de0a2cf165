//! Packs the static site: `xtask-site WASM FOLDER`. Run it through `cargo xtask site`.
//!
//! The pages, the manifest and the service worker lie at the top. All else is in a folder that is
//! named after the whole site's content, so that no page can load a file of another edition.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail};
use base64::prelude::*;
use mancala_coach::puzzles;
use mancala_engine::{SHIPPED_BOOK, net::Nets};
use serde_json::json;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

/// Contents by path.
type Files = BTreeMap<String, Vec<u8>>;

const INSTALL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../crates/web/install");
const INSTALL_FILES: [&str; 4] = ["register.js", "icon-192.png", "icon-512.png", "icon-full.png"];

fn main() -> anyhow::Result<()> {
    let [wasm, site] = &env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..] else {
        bail!("run this as `cargo xtask site`");
    };
    let mut app: Files = mancala_web::static_files().collect();
    app.extend(worker(wasm)?.map(|(name, bytes)| (format!("api/worker/{name}"), bytes)));
    for name in INSTALL_FILES {
        app.insert(name.to_owned(), fs::read(Path::new(INSTALL).join(name))?);
    }

    let mut content = Sha256::new();
    for (path, bytes) in edition(&app, "")? {
        content.update([path.as_bytes(), &Sha256::digest(bytes)].concat());
    }
    let name: String = content.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect();

    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    for (path, bytes) in edition(&app, &format!("app-{name}/"))? {
        let path = site.join(path);
        fs::create_dir_all(path.parent().expect("a file of the site"))?;
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// The WebAssembly, the script that binds it, and the data that `crates/wasm` asks for.
fn worker(wasm: &Path) -> anyhow::Result<[(&'static str, Vec<u8>); 4]> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("mancala").web(true)?.typescript(false);
    let mut bound = bindgen.remove_name_section(true).generate_output()?;
    Ok([
        ("mancala.js", bound.js().into()),
        ("mancala.wasm", bound.wasm_mut().emit_wasm()),
        ("engine.bin", [&Nets::SHIPPED.concat(), SHIPPED_BOOK].concat()),
        ("puzzles.tsv", puzzles::SHIPPED.context("the puzzles were left out")?.into()),
    ])
}

/// The whole site, with the files of the app in `folder`.
fn edition(app: &Files, folder: &str) -> anyhow::Result<Files> {
    let template = |name: &str| fs::read_to_string(Path::new(INSTALL).join(name));
    let mut files: Files =
        app.iter().map(|(path, bytes)| (format!("{folder}{path}"), bytes.clone())).collect();
    let manifest = template("manifest.webmanifest")?.replace("{{folder}}", folder);
    files.insert("manifest.webmanifest".into(), manifest.into());

    let integrity = |bytes| format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)));
    let hashes: BTreeMap<_, _> =
        files.iter().map(|(path, bytes)| (path, integrity(bytes))).collect();
    let pages: Files =
        mancala_web::static_pages(folder).map(|(path, html)| (path, html.into())).collect();
    let list = json!({ "folder": folder, "pages": Vec::from_iter(pages.keys()), "files": hashes });
    let service_worker = template("service-worker.js")?.replace("{{edition}}", &list.to_string());

    files.extend(pages);
    files.insert("service-worker.js".into(), service_worker.into());
    Ok(files)
}
