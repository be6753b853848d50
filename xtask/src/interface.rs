//! `interface RUSTDOC_JSON…` lists the public items of crates, one a line.
//!
//! A line goes or changes only where a program that used the item could break, so a release's
//! listing must stay a part of every later one.

use std::collections::BTreeSet;
use std::env;
use std::error::Error;

/// Marker traits that no stable program can name.
const UNSTABLE_TRAITS: [&str; 3] = ["::Freeze ", "::StructuralPartialEq ", "::UnsafeUnpin "];

fn main() -> Result<(), Box<dyn Error>> {
    let mut lines = BTreeSet::new();
    for path in env::args().skip(1) {
        let api = public_api::Builder::from_rustdoc_json(path).omit_blanket_impls(true).build()?;
        let items = Vec::from_iter(api.items().map(|item| (item.id(), item.to_string())));
        for item in api.items() {
            let text = item.to_string();
            let parent = items.iter().find(|(id, _)| Some(*id) == item.parent_id());
            // The line of a trait's `impl` stands for its methods.
            let is_trait_method = parent.is_some_and(|(_, it)| is_trait_impl(it));
            if is_trait_method || UNSTABLE_TRAITS.iter().any(|name| text.contains(name)) {
                continue;
            }
            let members = api.items().filter(|member| member.parent_id() == Some(item.id()));
            let members = members.filter(|member| !member.to_string().starts_with("impl"));
            // Callers may match on all of these, or implement them all, so none may be added.
            let is_closed = ["pub enum ", "pub struct ", "pub trait "].map(|s| text.starts_with(s));
            lines.insert(match members.count() {
                count @ 1.. if is_closed.contains(&true) => {
                    format!("{} with exactly {count} members", without_modules(&text))
                }
                _ => without_modules(&text),
            });
        }
    }
    lines.iter().for_each(|line| println!("{line}"));
    Ok(())
}

fn is_trait_impl(item: &str) -> bool {
    item.starts_with("impl") && item.contains(" for ")
}

/// Keeps the path of the item itself. The types in its signature lose theirs, which run through
/// private modules that are free to move.
fn without_modules(item: &str) -> String {
    let in_path = |c: char| c.is_alphanumeric() || matches!(c, '_' | ':');
    let own_start = if is_trait_impl(item) { item.rfind(" for ") } else { Some(0) }.unwrap_or(0);
    let (mut line, mut has_own_path, mut at) = (String::new(), false, 0);
    for piece in item.split_inclusive(|c| !in_path(c)) {
        let is_own = !has_own_path && at >= own_start && piece.contains("::");
        has_own_path |= is_own;
        at += piece.len();
        let is_kept = is_own || piece.starts_with("::");
        line += if is_kept { piece } else { piece.rsplit("::").next().unwrap_or(piece) };
    }
    line
}
