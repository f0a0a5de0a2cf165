//! Keeps the web app's message types in step with the Rust ones.

use std::{collections::BTreeMap, env, fs};

use ts_rs::{TS, TypeVisitor};

use crate::{Reply, Request};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/app/messages.d.ts");
const COMMAND: &str = "UPDATE_TYPES=1 cargo test -p mancala-api";

/// The declarations of the types visited and of all that they mention, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && !self.0.contains_key(&T::ident()) {
            let docs = T::docs().unwrap_or_default();
            self.0.insert(T::ident(), format!("\n{docs}export {}\n", T::decl()));
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_web_app_has_the_current_types() {
    let mut declarations = Declarations::default();
    declarations.visit::<Request>();
    declarations.visit::<Reply>();
    let mut current = format!("// Generated from crates/api by `{COMMAND}`.\n");
    for line in declarations.0.values().flat_map(|declaration| declaration.lines()) {
        current += line.trim_end();
        current += "\n";
    }
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(PATH, &current).unwrap();
    }
    let committed = fs::read_to_string(PATH).unwrap();
    assert!(committed.lines().eq(current.lines()), "{PATH} is out of date: run `{COMMAND}`");
}
