//! Files that no site has, made from a fixed seed.

use fastrand::Rng;

use crate::sites::{Query, Site};

const WORDS: [&str; 32] = [
    "account", "archive", "articles", "assets", "basket", "blog", "brands", "catalog", "category",
    "checkout", "comments", "compare", "content", "download", "events", "export", "filter",
    "forum", "gallery", "internal", "media", "members", "offers", "preview", "print", "products",
    "profile", "reviews", "search", "service", "support", "videos",
];

/// Just under 500 KiB: one group of 10,000 rules, a third with wildcards, a tenth `Allow`.
///
/// Half of the wildcard rules start with `/*`, so that no prefix tells them apart. Of its
/// 2,000 queries, half are made to match a rule and half only look like the rules.
pub fn large() -> Site {
    of_patterns(pattern, |rng| word(rng).to_owned())
}

/// The shapes of [`repetitive`] files. A `W` stands for a word, and an `N` for a number.
pub const SHAPES: [(&str, &[&str]); 5] = [
    ("mixed", &["/W/W/W", "/*/W/W/W", "/W/*/W/W$", "/W/W/W/", "/*?W=W&W=", "/W/W-W.html"]),
    ("numbered", &["/W/W/W-N", "/*W-N=", "/W/*/W-N$"]),
    ("one star", &["/*/W/W/W/"]),
    ("a star after a folder", &["/W/*?W=W"]),
    ("three stars", &["/*W*W*W"]),
];

/// As [`large`], but rules and URLs repeat 32 words, which differ only in their last two letters.
pub fn repetitive(shapes: &[&str]) -> Site {
    let word = |rng: &mut Rng| format!("section-{}{}", rng.char('a'..='d'), rng.char('a'..='h'));
    let pattern = |rng: &mut Rng, shape: usize| {
        let part = |mark| match mark {
            'W' => word(rng),
            'N' => rng.u32(..10_000).to_string(),
            other => other.to_string(),
        };
        shapes[shape % shapes.len()].chars().map(part).collect()
    };
    of_patterns(pattern, word)
}

fn of_patterns(pattern: impl Fn(&mut Rng, usize) -> String, word: fn(&mut Rng) -> String) -> Site {
    let mut rng = Rng::with_seed(9309);
    let patterns: Vec<_> = (0..10_000).map(|i| pattern(&mut rng, i)).collect();
    let mut text = String::from("User-agent: *\n");
    for pattern in &patterns {
        let key = if rng.u8(..10) == 0 { "Allow" } else { "Disallow" };
        text += &format!("{key}: {pattern}\n");
    }
    let queries = (0..2_000).map(|i| {
        let shape = rng.usize(..patterns.len());
        let pattern = if i % 2 == 0 { patterns[shape].clone() } else { pattern(&mut rng, shape) };
        let path = pattern.replace('*', &format!("{}/2026/", word(&mut rng))).replace('$', "");
        Query { agent: "Googlebot".to_owned(), path, is_allowed: None }
    });
    Site::new(text.into_bytes(), queries.collect())
}

fn word(rng: &mut Rng) -> &'static str {
    WORDS[rng.usize(..WORDS.len())]
}

fn pattern(rng: &mut Rng, shape: usize) -> String {
    let [a, b, c, d] = [(); 4].map(|()| word(rng));
    let n = rng.u32(..100_000);
    match shape % 12 {
        0 => format!("/*?{a}_{b}_{n}="),
        3 => format!("/*/{a}-{b}/*{c}-{n}.pdf$"),
        6 => format!("/{a}/*/{b}-{c}-{n}/"),
        9 => format!("/{a}/{b}/*?{c}={n}*&{d}="),
        1 | 2 => format!("/{a}/{b}/{c}-{n}/"),
        _ => format!("/{a}/{b}/{c}/{d}-{n}.html"),
    }
}

/// 250 rules of 1,000 wildcards each, and an 8 KB path that each of them just fails to match.
pub fn many_wildcards() -> Site {
    let rule = format!("Disallow: /{}*b\n", "*a".repeat(999));
    with_one_query(&rule.repeat(250), &"a".repeat(8_000))
}

/// One rule of 10 MB.
pub fn one_long_line() -> Site {
    with_one_query(&format!("Disallow: /{}\n", "*a".repeat(5_000_000)), &"a".repeat(8_000))
}

fn with_one_query(rules: &str, path: &str) -> Site {
    let query = Query { agent: "Googlebot".to_owned(), path: format!("/{path}"), is_allowed: None };
    Site::new(format!("User-agent: *\n{rules}").into_bytes(), vec![query])
}

/// `text` with up to `count` of its `Disallow` lines removed, flipped or given a wildcard.
pub fn edited(text: &str, count: usize) -> String {
    let mut rng = Rng::with_seed(9309);
    let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
    let rules = lines.iter_mut().filter(|line| line.starts_with("Disallow: /"));
    for line in rng.choose_multiple(rules, count) {
        *line = match rng.u8(..3) {
            0 => String::new(),
            1 => line.replacen("Disallow", "Allow", 1),
            _ => line.replacen('/', "/*", 1),
        };
    }
    lines.join("\n")
}

/// Two equivalent files. In the second, each of `count` rules has 10¹⁷ merges with an `Allow`.
pub fn many_merges(count: usize) -> (String, String) {
    let stars = |name: &str| (0..30).map(|i| format!("*{name}{i:02}")).collect::<String>();
    let old = format!("User-agent: *\nDisallow: /\nAllow: /{0}\nDisallow: /{0}**\n", stars("a"));
    let added: String =
        (0..count).map(|i| format!("Disallow: /{}\n", stars(&format!("b{i}-")))).collect();
    (old.clone(), old + &added)
}
