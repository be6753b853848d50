//! The log of a retired host that crawlers would not leave alone.

use std::io::{self, Write};

const CRAWLERS: [&str; 3] = [
    "Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; GPTBot/1.3; +https://openai.com/gptbot)",
    "Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; ClaudeBot/1.0; +claudebot@anthropic.com)",
    "meta-externalagent/1.1 (+https://developers.facebook.com/docs/sharing/webmasters/crawler)",
];
const BROWSER: &str = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";

/// Writes `scale` times 732,498 responses of 2,364 bytes, of which 698,400 go to crawlers for
/// 696,907 distinct URLs.
pub fn write(out: impl Write, scale: usize) -> io::Result<()> {
    let mut out = io::BufWriter::new(out);
    let (lines, of_crawlers, distinct) = (732_498 * scale, 698_400 * scale, 696_907 * scale);
    for line in 0..lines {
        // A prime stride, which mixes the kinds of line.
        let n = line * 1_000_003 % lines;
        let (user_agent, url) =
            if n < of_crawlers { (CRAWLERS[n % 3], n % distinct) } else { (BROWSER, n % 50) };
        let second = line * 86_400 / lines;
        writeln!(
            out,
            "198.18.{}.{} - - [17/May/2026:{:02}:{:02}:{:02} +0000] \"GET /shop/category-{}/item-{url}?sort=price&page={} HTTP/1.1\" 410 2364 \"-\" \"{user_agent}\"",
            n % 7,
            n % 250,
            second / 3600,
            second / 60 % 60,
            second % 60,
            url % 90,
            url % 13,
        )?;
    }
    out.flush()
}
