fn main() -> std::process::ExitCode {
    garim::cli::main()
}
