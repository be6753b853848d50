use botrules::registry::{self, Crawler};

/// The known crawlers that `name` may be a slip for: `Gooblebot`, `Googlebot Desktop`, `Bing`, `OpenAI`.
pub fn similar_crawlers(name: &str) -> Vec<&'static Crawler> {
    let name = name.to_lowercase();
    type Test<'a> = &'a dyn Fn(&str, &Crawler) -> bool;
    let tests: [Test<'_>; 3] = [
        &|token, _| strsim::damerau_levenshtein(&name, token) <= name.len() / 6,
        &|token, _| name.split([' ', ':']).any(|word| word == token),
        &|token, crawler| {
            name.len() >= 4
                && (token.starts_with(&name) || crawler.operator().eq_ignore_ascii_case(&name))
        },
    ];
    let passing = |test: Test<'_>| {
        registry::crawlers()
            .iter()
            .filter(|crawler| test(&crawler.token().to_lowercase(), crawler))
            .collect::<Vec<_>>()
    };
    tests.into_iter().map(passing).find(|crawlers| !crawlers.is_empty()).unwrap_or_default()
}
