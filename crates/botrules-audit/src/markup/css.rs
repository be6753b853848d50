//! Finds what a style sheet loads.

use cssparser::{ParseError, Parser, ParserInput, Token};

use super::References;
use crate::role::Role;

/// Real style sheets nest a few blocks deep, and each block takes stack.
const DEPTH_LIMIT: usize = 64;

/// Adds each URL of a style sheet or a `style` attribute, as it is written.
pub(super) fn collect(css: &str, found: &mut References) {
    block(&mut Parser::new(&mut ParserInput::new(css)), Some(Role::Image), false, 0, found);
}

/// `usual` is what a URL stands for here. If the block `is_of_urls`, so does a bare string.
fn block(
    parser: &mut Parser<'_, '_>,
    usual: Option<Role>,
    is_of_urls: bool,
    depth: usize,
    found: &mut References,
) {
    // What the URLs of the current at-rule's prelude stand for, and those in its block.
    let (mut role, mut in_block) = (usual, usual);
    while let Ok(token) = parser.next() {
        let (inner, is_inner_of_urls) = match token {
            Token::AtKeyword(name) => {
                (role, in_block) = match &*name.to_ascii_lowercase() {
                    "import" => (Some(Role::Style), usual),
                    "font-face" => (None, Some(Role::Font)),
                    // Such as `@namespace` and `@supports`, whose URLs nobody requests.
                    _ => (None, usual),
                };
                continue;
            }
            Token::QuotedString(_) if !is_of_urls && role != Some(Role::Style) => continue,
            Token::UnquotedUrl(url) | Token::QuotedString(url) => {
                found.extend(role.map(|role| (url.to_string(), role)));
                role = role.filter(|&role| role != Role::Style);
                continue;
            }
            Token::Semicolon => {
                (role, in_block) = (usual, usual);
                continue;
            }
            Token::Function(name) => {
                let of_urls = ["url", "src", "image", "image-set", "-webkit-image-set"];
                let is_of_urls = of_urls.iter().any(|it| name.eq_ignore_ascii_case(it));
                let inner = role.filter(|&role| is_of_urls || role != Role::Style);
                role = role.filter(|&role| role != Role::Style);
                (inner, is_of_urls)
            }
            Token::CurlyBracketBlock => {
                role = usual;
                (std::mem::replace(&mut in_block, usual), false)
            }
            _ => continue,
        };
        if depth < DEPTH_LIMIT {
            let _ = parser.parse_nested_block(|parser| {
                block(parser, inner, is_inner_of_urls, depth + 1, found);
                Ok::<_, ParseError<'_, ()>>(())
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::role::Role::{Font, Image, Style};

    #[test]
    fn only_what_a_browser_loads_is_found() {
        let css = r#"@import 'a'; @IMPORT url("b") supports(background: url(no)); /* url(no) */
            @namespace url(no); @font-face { src: local("no"), url(f?v=1) format("woff2") }
            @supports (mask: url(no)) { p { content: "url(no)"; background: URL( c\)d ), url('\e9') } }
            q { & b { background: image-set("e" 1x type("no"), url(g) 2x) } }"#;
        let mut found = Vec::new();
        collect(&format!("{css}{}", "a{".repeat(100_000)), &mut found);
        let expected = [("a", Style), ("b", Style), ("f?v=1", Font)]
            .into_iter()
            .chain(["c)d", "é", "e", "g"].map(|url| (url, Image)));
        assert_eq!(found, Vec::from_iter(expected.map(|(url, role)| (url.to_owned(), role))));
    }
}
