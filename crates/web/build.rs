//! Tells Cargo about the embedded folders. It would notice a changed file, but not a new one.

fn main() {
    // Development builds read the files from disk, and need no rebuild.
    if std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=app");
        println!("cargo::rerun-if-changed=pages");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
