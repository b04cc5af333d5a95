//! The `cubesight` program.

fn main() -> std::process::ExitCode {
    cubesight::run_command_line()
}
