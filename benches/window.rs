//! How light the window is, on Linux with software rendering: the time to the first frame, its use of the machine
//! when left alone, and the time that our own systems take in a frame.

#[cfg(target_os = "linux")]
#[path = "../tests/support/desktop.rs"]
mod desktop;

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() {
    measure::idle();
    for people in [100, 1000] {
        measure::frames(people);
    }
}

#[cfg(target_os = "linux")]
mod measure {
    use std::fs;
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use super::desktop::{Desktop, ORANGE, Running, wait_for};

    const IDLE: Duration = Duration::from_secs(20);

    fn start(desktop: &Desktop, game: &str) -> Running {
        let timings = fs::File::create(desktop.path("timings")).unwrap();
        let game = Running(
            desktop.game().args(["play", game]).env("DOLLAR_GAME_TIMINGS", "1").stderr(timings).spawn().unwrap(),
        );
        desktop.focus();
        wait_for("the game", || desktop.outline_is(ORANGE));
        game
    }

    /// Milliseconds in our own systems, for each frame so far.
    fn timings(desktop: &Desktop) -> Vec<f64> {
        let lines = fs::read_to_string(desktop.path("timings")).unwrap();
        lines.lines().filter_map(|line| Some(line.parse::<f64>().ok()? * 1e3)).collect()
    }

    pub fn idle() {
        let desktop = Desktop::start();
        let began = Instant::now();
        let game = start(&desktop, "4");
        println!("first frame on the screen: {:.1} s", began.elapsed().as_secs_f64());

        let about = |file: &str| fs::read_to_string(format!("/proc/{}/{file}", game.0.id())).unwrap();
        // User and system time, in hundredths of a second.
        let ticks =
            || about("stat").split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>();
        sleep(Duration::from_secs(3));
        let before = ticks();
        sleep(IDLE);
        println!("left alone: {:.2}% of one core", (ticks() - before) / IDLE.as_secs_f64());
        let status = about("status");
        let kilobytes = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<f64>().ok());
        println!("peak memory: {:.0} MB", kilobytes.unwrap() * 1024.0 / 1e6);
    }

    pub fn frames(people: usize) {
        let desktop = Desktop::start();
        let arguments = format!("generate --nodes {people} --seed bench --out boards");
        assert!(desktop.game().args(arguments.split(' ')).output().unwrap().status.success());
        let board = fs::read_dir(desktop.path("boards")).unwrap().next().unwrap().unwrap().path();
        let _game = start(&desktop, board.to_str().unwrap());
        // The search for par gives up after five seconds.
        sleep(Duration::from_secs(7));
        let phases = [
            ("hovering and moving", "click 1"),
            ("zooming", "key Prior sleep 0.3 key Next"),
            ("watching the solution", "sleep 0.7"),
        ];
        for (name, input) in phases {
            if name.starts_with("watching") {
                desktop.xdotool("key Return sleep 6");
            }
            let earlier = timings(&desktop).len();
            for step in 0..30 {
                desktop.xdotool(&format!(
                    "mousemove {} {} sleep 0.1 {input} sleep 0.2",
                    450 + 18 * step,
                    200 + 37 * step % 300
                ));
            }
            let mut frames = timings(&desktop).split_off(earlier);
            frames.sort_by(f64::total_cmp);
            let at = |share: f64| frames[(share * frames.len() as f64) as usize];
            let mean = frames.iter().sum::<f64>() / frames.len() as f64;
            println!(
                "{people} people, {name}: mean {mean:.2} ms, median {:.2} ms, 95% under {:.2} ms",
                at(0.5),
                at(0.95)
            );
        }
    }
}
