use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    link_at_a_fixed_address();
    join_the_catalogues()?;
    name_the_build()
}

/// A language's messages are kept in one file for each topic, and are embedded as one text.
fn join_the_catalogues() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let output = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    for language in sorted_entries(Path::new("locales"))? {
        let mut catalogue = String::new();
        for topic in sorted_entries(&language)? {
            catalogue.push_str(&fs::read_to_string(topic)?);
            catalogue.push('\n');
        }
        let name = language.file_name().unwrap_or_default();
        fs::write(output.join(name).with_extension("ftl"), catalogue)?;
    }
    Ok(())
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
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
    let mut hasher = DefaultHasher::new();
    for path in sorted_entries(Path::new(folder))? {
        fs::read_to_string(path)?.replace("\r\n", "\n").hash(&mut hasher);
    }
    println!("cargo::rustc-env=GARIM_BUILD={}-{:x}", env!("CARGO_PKG_VERSION"), hasher.finish());
    Ok(())
}
