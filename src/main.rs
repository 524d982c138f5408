//! The `framestep` command. All of it is in the library's private `cli` module.

fn main() -> std::process::ExitCode {
    framestep::cli_main()
}
