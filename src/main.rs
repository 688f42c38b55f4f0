fn main() -> std::process::ExitCode {
    ideal_chomp::cli::main()
}
