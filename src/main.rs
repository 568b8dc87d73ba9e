fn main() -> std::process::ExitCode {
    dollar_game::run()
}
