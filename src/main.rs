fn main() -> std::process::ExitCode {
    bnv2::cli::main()
}
