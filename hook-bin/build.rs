//! Linux would patch the address of every table in the binary at each start, mostly those of the
//! PDF reader and of Unicode, which takes longer than checking an event. So the binary is linked at
//! a fixed address. Its stack, its heap and the system's libraries still move.

fn main() {
    let target = std::env::var("TARGET").unwrap_or_default();
    if target.ends_with("-linux-gnu") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
