//! Times whole commands for the benchmarks, with GNU time.

use std::error::Error;
use std::process::{Command, Stdio};
use std::time::Instant;

/// Prints and gives the shortest time of some runs, and prints the memory.
pub fn measure(name: &str, command: &[&str], runs: usize) -> Result<f64, Box<dyn Error>> {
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
    println!("{name:<36} {best:>6.2} s {:>6.0} MB resident", kilobytes / 1e3);
    Ok(best)
}
