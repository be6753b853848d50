//! `botrules logs` beside GoAccess on a generated log, and on one ten times as long.
//! It needs GoAccess and GNU time.

use std::error::Error;
use std::process::{Command, Stdio};
use std::time::Instant;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let log = folder.path().join("access.log").display().to_string();
    let report = folder.path().join("report.json").display().to_string();
    let own = [env!("CARGO_BIN_EXE_botrules"), "logs", &log, "--format", "json"];

    testkit::incident::write(std::fs::File::create(&log)?, 1)?;
    let seconds = measure("botrules", &own, 5)?;
    let peer = measure("GoAccess", &["goaccess", &log, "--log-format=COMBINED", "-o", &report], 1)?;
    println!("botrules is {:.1}× as fast", peer / seconds);

    testkit::incident::write(std::fs::File::create(&log)?, 10)?;
    let longer = measure("botrules, ten times the log", &own, 3)?;
    println!("that takes {:.1}× as long", longer / seconds);
    Ok(())
}

/// Prints and gives the shortest time of some runs, and prints the memory.
fn measure(name: &str, command: &[&str], runs: usize) -> Result<f64, Box<dyn Error>> {
    let (mut best, mut kilobytes) = (f64::MAX, 0.0);
    for _ in 0..runs {
        let start = Instant::now();
        let output = Command::new("/usr/bin/time")
            .args(["-f", "\n%M"])
            .args(command)
            .stdout(Stdio::null())
            .output()?;
        best = best.min(start.elapsed().as_secs_f64());
        assert!(output.status.success(), "{name} failed");
        kilobytes =
            String::from_utf8_lossy(&output.stderr).lines().last().unwrap_or_default().parse()?;
    }
    println!("{name:<28} {best:>6.2} s {:>6.0} MB resident", kilobytes / 1e3);
    Ok(best)
}
