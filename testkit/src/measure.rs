//! Times whole commands for the benchmarks, with GNU time.

use std::error::Error;
use std::process::{Command, Stdio};
use std::time::Instant;

/// Prints and gives the shortest time of some runs, and prints the memory.
pub fn measure(name: &str, command: &[&str], runs: usize) -> Result<f64, Box<dyn Error>> {
    Ok(race(&[(name, command)], runs)?[0])
}

/// As [`measure`] for named commands that take turns, with each time as a multiple of the first.
pub fn race(commands: &[(&str, &[&str])], rounds: usize) -> Result<Vec<f64>, Box<dyn Error>> {
    let (mut best, mut megabytes) = (vec![f64::MAX; commands.len()], vec![0.0; commands.len()]);
    for (n, (name, command)) in commands.iter().enumerate().cycle().take(rounds * commands.len()) {
        let start = Instant::now();
        let output = Command::new("/usr/bin/time")
            .args(["-f", "\n%M"])
            .args(*command)
            .stdout(Stdio::null())
            .output()?;
        best[n] = best[n].min(start.elapsed().as_secs_f64());
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{name} failed: {said}");
        megabytes[n] = said.lines().last().unwrap_or_default().parse::<f64>()? / 1e3;
    }
    for (n, ((name, _), seconds)) in commands.iter().zip(&best).enumerate() {
        let ratio = if n == 0 { String::new() } else { format!(" {:>6.2}×", seconds / best[0]) };
        println!("{name:<36} {seconds:>6.2} s {:>6.0} MB resident{ratio}", megabytes[n]);
    }
    Ok(best)
}
