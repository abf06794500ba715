use std::hash::{DefaultHasher, Hash, Hasher};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    link_at_a_fixed_address();
    name_the_build()
}

/// Linux would patch the address of every table in the binary at each start, mostly those of the
/// PDF reader and of Unicode, which takes longer than checking an event. The stack, the heap and
/// the system's libraries still move.
fn link_at_a_fixed_address() {
    if env::var("TARGET").is_ok_and(|target| target.ends_with("-linux-gnu")) {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}

/// By this name the program knows its own bridge from any other.
fn name_the_build() -> io::Result<()> {
    let folder = "bridge/hooks";
    println!("cargo::rerun-if-changed={folder}");
    let mut paths = Vec::from_iter(fs::read_dir(folder)?.flatten().map(|entry| entry.path()));
    paths.sort();
    let mut hasher = DefaultHasher::new();
    for path in paths {
        fs::read_to_string(path)?.replace("\r\n", "\n").hash(&mut hasher);
    }
    println!("cargo::rustc-env=GARIM_BUILD={}-{:x}", env!("CARGO_PKG_VERSION"), hasher.finish());
    Ok(())
}
