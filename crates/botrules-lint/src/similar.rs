use std::sync::LazyLock;

use botrules::registry::{self, Crawler};

/// Each crawler with its token in lower case, and that token's letters.
static TOKENS: LazyLock<Vec<(&Crawler, String, u128)>> = LazyLock::new(|| {
    let tokens = registry::crawlers().iter().map(|it| (it, it.token().to_lowercase()));
    tokens.map(|(crawler, token)| (crawler, token.clone(), letters(&token))).collect()
});

/// One bit for each ASCII character in `text`.
fn letters(text: &str) -> u128 {
    text.bytes().filter(u8::is_ascii).fold(0, |bits, byte| bits | 1 << byte)
}

/// The known crawlers that `name` may be a slip for: `Gooblebot`, `Googlebot Desktop`, `Bing`, `OpenAI`.
pub fn similar_crawlers(name: &str) -> Vec<&'static Crawler> {
    let name = name.to_lowercase();
    let (own, length, edits) = (letters(&name), name.chars().count(), name.len() / 6);
    // An edit brings or takes one letter at most, which rules out most tokens at a glance.
    let is_near = |other: u128| {
        (own & !other).count_ones().max((other & !own).count_ones()) as usize <= edits
    };
    let words = Vec::from_iter(name.split([' ', ':']));
    type Test<'a> = &'a dyn Fn(&Crawler, &str, u128) -> bool;
    let tests: [Test<'_>; 3] = [
        &|_, token, letters| {
            token.len().abs_diff(length) <= edits
                && is_near(letters)
                && strsim::damerau_levenshtein(&name, token) <= edits
        },
        &|_, token, _| words.contains(&token),
        &|crawler, token, _| {
            name.len() >= 4
                && (token.starts_with(&name) || crawler.operator().eq_ignore_ascii_case(&name))
        },
    ];
    let passing = |test: Test<'_>| {
        let passing =
            TOKENS.iter().filter(|(crawler, token, letters)| test(crawler, token, *letters));
        Vec::from_iter(passing.map(|&(crawler, ..)| crawler))
    };
    tests.into_iter().map(passing).find(|crawlers| !crawlers.is_empty()).unwrap_or_default()
}
