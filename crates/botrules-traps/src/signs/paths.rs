//! Traps that common software marks in the path.

use super::{Clue, Sign, Trap};
use crate::names::is_network;
use crate::url::{Url, split_once};

/// Two segments in a row, after which the rest of a path only says what to act on.
const ACTIONS: [[&str; 2]; 12] = [
    ["cart", "add"],
    ["basket", "add"],
    ["wishlist", "add"],
    ["wishlist", "index"],
    ["compare", "add"],
    ["product_compare", "add"],
    ["sendfriend", "product"],
    ["comment", "reply"],
    ["login", "referer"],
    ["favorites", "add"],
    ["currency", "switch"],
    ["productalert", "add"],
];

/// MediaWiki's special pages that exist for each page, user or revision, in English and German.
const SPECIAL_PAGES: [(&str, Trap); 24] = [
    ("WhatLinksHere", Trap::History),
    ("RecentChangesLinked", Trap::History),
    ("Contributions", Trap::History),
    ("Log", Trap::History),
    ("Diff", Trap::History),
    ("MobileDiff", Trap::History),
    ("History", Trap::History),
    ("PermanentLink", Trap::History),
    ("CiteThisPage", Trap::History),
    ("Export", Trap::History),
    ("Browse", Trap::History),
    ("EditPage", Trap::History),
    ("RecentChanges", Trap::History),
    ("Linkliste", Trap::History),
    ("%C3%84nderungen_an_verlinkten_Seiten", Trap::History),
    ("Letzte_%C3%84nderungen", Trap::History),
    ("Beitr%C3%A4ge", Trap::History),
    ("Zitierhilfe", Trap::History),
    ("Anmelden", Trap::Action),
    ("Benutzerkonto_anlegen", Trap::Action),
    ("Suche", Trap::Search),
    ("UserLogin", Trap::Action),
    ("CreateAccount", Trap::Action),
    ("Search", Trap::Search),
];

pub(super) fn sign(url: Url<'_>) -> Option<Sign<'_>> {
    session(url).or_else(|| action(url)).or_else(|| special_page(url))
}

fn session(url: Url<'_>) -> Option<Sign<'_>> {
    let of_servlet = split_once(url.path, b';').1.and_then(|rest| {
        let name = split_once(rest, b'=').0;
        let start = url.offset(rest) - 1;
        let mark = url.path.get(start..start + name.len() + 2)?;
        crate::is_among(name, "jsessionid sessionid phpsessid sid").then_some(mark)
    });
    // ASP.NET without cookies starts each path with `/(S(…))`.
    let mark = of_servlet.or_else(|| url.path.get(..4).filter(|start| *start == "/(S("))?;
    Some(Sign { trap: Trap::Session, clue: Clue::Mark(mark) })
}

fn action(url: Url<'_>) -> Option<Sign<'_>> {
    let mut before = "";
    url.segments().find_map(|segment| {
        let pair = [std::mem::replace(&mut before, segment), segment];
        let first = match segment {
            "add-to-cart" | "add_to_cart" | "addtocart" | "add-to-wishlist" | "newreply.php" => {
                segment
            }
            _ if ACTIONS.contains(&pair) || pair[0] == "share" && is_network(segment) => pair[0],
            _ => return None,
        };
        // With the slash or the `?` after it, the word is whole.
        let end = (url.offset(segment) + segment.len() + 1).min(url.target.len());
        let clue = Clue::Start(&url.target[..end], &url.target[url.offset(first) - 1..end]);
        Some(Sign { trap: Trap::Action, clue })
    })
}

fn special_page(url: Url<'_>) -> Option<Sign<'_>> {
    if !url.target.bytes().any(|byte| byte == b'S') {
        return None;
    }
    let start = url.target.find("Special").or_else(|| url.target.find("Spezial"))?;
    let rest = &url.target[start + "Special".len()..];
    let rest = rest.strip_prefix(':').or_else(|| rest.strip_prefix("%3A"))?;
    let name = rest.split(['/', '&', '?']).next()?;
    let &(_, trap) = SPECIAL_PAGES.iter().find(|(known, _)| *known == name)?;
    Some(Sign { trap, clue: Clue::Mark(&url.target[start..url.offset(name) + name.len()]) })
}
