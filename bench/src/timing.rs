//! Best-of-rounds timing. The contenders take turns, so that a busy spell hits them alike.

use std::time::{Duration, Instant};

const ROUNDS: usize = 25;
/// Slow contenders get fewer rounds, but at least three.
const PATIENCE: Duration = Duration::from_secs(4);

/// A name, and one pass over the whole input.
pub type Contender<'a> = (&'a str, Box<dyn FnMut() + 'a>);

/// The shortest time that one pass took, for each contender.
pub fn race(contenders: &mut [Contender<'_>]) -> Vec<Duration> {
    let mut best = vec![Duration::MAX; contenders.len()];
    let begun = Instant::now();
    for _ in (0..ROUNDS).take_while(|&round| round < 3 || begun.elapsed() < PATIENCE) {
        for ((_, pass), best) in contenders.iter_mut().zip(&mut best) {
            // The first of two passes refills the caches that the last contender emptied.
            for _ in 0..2 {
                let start = Instant::now();
                pass();
                *best = start.elapsed().min(*best);
            }
        }
    }
    best
}

/// Races `contenders` and prints the time per item of each, and how many times that of the first.
pub fn report(title: &str, items: usize, mut contenders: Vec<Contender<'_>>) {
    println!("\n{title}");
    let times = race(&mut contenders);
    for ((name, _), time) in contenders.iter().zip(&times) {
        let nanos = time.as_secs_f64() * 1e9 / items as f64;
        println!("  {name:<34} {nanos:>12.1} ns {:>9.2}×", time.div_duration_f64(times[0]));
    }
}

/// Whether the command line asks for the benchmark with this title, or for all.
pub fn is_wanted(title: &str) -> bool {
    let mut filters = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).peekable();
    filters.peek().is_none() || filters.any(|filter| title.contains(&filter))
}
