//! The values of robots meta tags and `X-Robots-Tag` headers.

use botrules::Agent;

/// These have a colon too, but name no crawler.
const WITH_VALUES: [&str; 4] =
    ["max-snippet", "max-image-preview", "max-video-preview", "unavailable_after"];

/// Whether a meta tag with this `name` is for `agent`.
pub(crate) fn addresses(name: &str, agent: &Agent) -> bool {
    agent.tokens().chain(["robots"]).any(|token| token.eq_ignore_ascii_case(name.trim()))
}

/// Whether `value` tells `agent` not to index. A crawler's name holds until the next.
pub(crate) fn says_noindex(value: &str, agent: &Agent) -> bool {
    let mut is_addressed = true;
    value.to_ascii_lowercase().split([',', ';']).any(|mut directive| {
        // The rest of a date, after its comma, has colons too, and a space or a digit first.
        while let Some((name, rest)) = directive.split_once(':') {
            let name = name.trim();
            if WITH_VALUES.contains(&name)
                || name.contains(' ')
                || !name.starts_with(char::is_alphabetic)
            {
                directive = name;
                break;
            }
            (is_addressed, directive) = (addresses(name, agent), rest);
        }
        is_addressed && directive.split_whitespace().any(|word| word == "noindex" || word == "none")
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn noindex_is_told_from_its_look_alikes() {
        for (value, expected) in [
            ("NOINDEX", true),
            ("follow noindex", true),
            ("none", true),
            ("googlebot: nofollow, noindex", true),
            ("bingbot: noindex, googlebot: all", false),
            ("bingbot: nofollow, noindex", false),
            ("max-image-preview: none", false),
            ("googlebot: max-image-preview:none", false),
            ("unavailable_after: Friday, 25-Jun-10 15:00:00 PST, noindex", true),
            ("noimageindex", false),
        ] {
            assert_eq!(
                super::says_noindex(value, &botrules::Agent::new("Googlebot-News")),
                expected,
                "{value}"
            );
        }
    }
}
