//! A Patricia trie over the rules' literal prefixes. A rule hangs at the node of its prefix, so
//! a check looks only at rules whose prefix the path starts with.

use std::cmp::Reverse;
use std::mem;

use super::candidate::{ByteSet, Candidate};
use super::crowd::Crowd;
use super::{Rank, glob};
use crate::heap::{block, vector};
use crate::simd::{Text, WINDOW};

/// Up to this many wildcard rules with one prefix are quicker to try one by one than as a [`Crowd`].
const FEW: usize = 40;
/// So many of a rule's stars may each lead into a crowd.
const NESTING_LIMIT: usize = 4;

#[derive(Default)]
pub(crate) struct Index {
    /// A search that takes more steps would be slower than a scan of all rules.
    step_limit: usize,
    /// The strongest rule for every path that starts with a slash, if that is the same for all. Many
    /// small files have no other rules, so this takes a fifth off a check on those under 300 bytes.
    pub(super) settled: Option<Option<Rank>>,
    /// The root comes first, and a node's children stand side by side.
    nodes: Vec<Node>,
    tails: Vec<Tails>,
    /// For each node, in one place for the cache's sake: its edges, its prefix, and its rules' tails.
    arena: Vec<u8>,
}

/// Which rules an index holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    /// Not those that a stronger rule for the same prefix always beats.
    Winners,
    /// Every one.
    All,
}

/// An index that is out of every range.
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Node {
    /// The strongest rule that this prefix or a shorter one is enough for.
    literal: Option<Rank>,
    /// Where its part of the arena starts.
    start: u32,
    /// The length of its prefix.
    depth: u16,
    /// Its edges have a place for each of `span` bytes from `least` on, and one for all others. Each
    /// holds the number of the child that the byte leads to, from 1, or else 0.
    least: u8,
    span: u8,
    first_child: u32,
    parent: u32,
    /// Its own `Tails`, or else the nearest ancestor's.
    tails: u32,
}

const ROOT: Node = Node {
    literal: None,
    start: 0,
    depth: 0,
    least: 0,
    span: 0,
    first_child: 0,
    parent: NONE,
    tails: NONE,
};

/// The rules of one node that go on after the prefix, with `*` or `$`.
struct Tails {
    depth: u16,
    /// The nearest ancestor's.
    up: u32,
    /// The rules to try one by one, from the strongest down.
    candidates: Box<[Candidate]>,
    /// The others, where there are too many for that.
    crowd: Option<Box<Crowd>>,
}

pub(super) struct Item<'a> {
    rank: Rank,
    pub(super) prefix: Text<'a>,
    tail: Text<'a>,
}

impl<'a> Item<'a> {
    fn new(rank: Rank, pattern: Text<'a>) -> Self {
        let (prefix, tail) = glob::split(pattern);
        Item { rank, prefix, tail }
    }

    /// What follows the stars with which the tail starts, if that has a prefix.
    fn after_stars(&self) -> Option<Self> {
        let stars = self.tail.bytes().iter().take_while(|&&byte| byte == b'*').count();
        Some(Item::new(self.rank, self.tail.skip(stars))).filter(|item| item.prefix.len() > 0)
    }
}

/// One path's way through an index and its crowds.
pub(super) struct Search<F> {
    best: Option<Rank>,
    bytes: ByteSet,
    steps_left: usize,
    counts: F,
}

impl<F> Search<F> {
    #[inline(always)]
    pub(super) fn takes_step(&mut self) -> bool {
        self.steps_left = self.steps_left.saturating_sub(1);
        self.steps_left > 0
    }
}

/// A path that repeats itself leads to the same rules again and again, so the search was given up.
pub(crate) struct TooRepetitive;

impl Index {
    pub(crate) fn heap_size(&self) -> usize {
        let of_tails = |tails: &Tails| {
            block(&tails.candidates) + tails.crowd.as_deref().map_or(0, Crowd::heap_size)
        };
        let own = vector(&self.nodes) + vector(&self.tails) + vector(&self.arena);
        own + self.tails.iter().map(of_tails).sum::<usize>()
    }

    pub(crate) fn new<'a>(patterns: impl Iterator<Item = (Rank, Text<'a>)>, keep: Keep) -> Self {
        let items = Vec::from_iter(patterns.map(|(rank, pattern)| Item::new(rank, pattern)));
        let is_blanket = |item: &Item<'_>| {
            matches!(item.prefix.bytes(), b"" | b"/") && glob::is_open(item.tail.bytes())
        };
        let settled =
            items.iter().all(is_blanket).then(|| items.iter().map(|item| item.rank).max());
        Index { step_limit: 2 * items.len() + 2, settled, ..Index::nested(items, keep, 0) }
    }

    /// The index of `items`, inside so many crowds.
    pub(super) fn nested(mut items: Vec<Item<'_>>, keep: Keep, nesting: usize) -> Self {
        items.sort_unstable_by_key(|item| (item.prefix.bytes(), Reverse(item.rank)));

        let mut index = Index { nodes: vec![ROOT], ..Index::default() };
        let mut pending = vec![(0, &items[..])];
        while let Some((id, items)) = pending.pop() {
            let (Some(first), Some(last)) = (items.first(), items.last()) else { continue };
            let depth = first.prefix.common_prefix(last.prefix);
            let (own, below) = items.split_at(items.partition_point(|i| i.prefix.len() == depth));
            let edge = |item: &Item<'_>| item.prefix.bytes()[depth];
            let children = below.chunk_by(|a, b| edge(a) == edge(b));

            let [least, most] = [below.first(), below.last()].map(|item| item.map_or(0, edge));
            let mut node = Node {
                start: index.arena.len() as u32,
                depth: depth as u16,
                least,
                // Normalised patterns are ASCII.
                span: most - least + u8::from(!below.is_empty()),
                first_child: index.nodes.len() as u32,
                ..index.nodes[id]
            };
            index.arena.resize(node.prefix_start(), 0);
            for (child, number) in children.clone().zip(1..) {
                index.arena[node.start as usize + usize::from(edge(&child[0]) - least)] = number;
            }
            index.arena.extend(first.prefix.take(depth).bytes());
            index.hang(own, &mut node, keep, nesting);
            index.nodes[id] = node;
            for child in children {
                pending.push((index.nodes.len(), child));
                index.nodes.push(Node { parent: id as u32, ..node });
            }
        }
        index.arena.extend([0; WINDOW]);
        index.arena.shrink_to_fit();
        index.nodes.shrink_to_fit();
        index.tails.shrink_to_fit();
        index
    }

    /// Adds `rules`, from the strongest down, to what `node` has from its parent.
    fn hang(&mut self, rules: &[Item<'_>], node: &mut Node, keep: Keep, nesting: usize) {
        let is_open = |rule: &&Item<'_>| keep == Keep::Winners && glob::is_open(rule.tail.bytes());
        node.literal = node.literal.max(rules.iter().find(is_open).map(|rule| rule.rank));

        let stronger = &rules[..rules.partition_point(|rule| Some(rule.rank) > node.literal)];
        if stronger.is_empty() {
            return;
        }
        let floating = || stronger.iter().filter_map(Item::after_stars);
        let is_crowd = nesting < NESTING_LIMIT && floating().nth(FEW).is_some();
        let crowd = is_crowd.then(|| Box::new(Crowd::new(floating().collect(), keep, nesting + 1)));
        let others = stronger.iter().filter(|rule| !is_crowd || rule.after_stars().is_none());
        let candidates = others
            .map(|rule| Candidate::new(rule.rank, rule.tail.bytes(), &mut self.arena))
            .collect();
        let up = mem::replace(&mut node.tails, self.tails.len() as u32);
        self.tails.push(Tails { depth: node.depth, up, candidates, crowd });
    }

    /// The strongest rule that matches, and how many steps that took. `counts` is asked before each
    /// rule is tried, which with [`Keep::All`] lets it leave out any.
    #[inline(always)]
    pub(crate) fn best(
        &self,
        path: Text<'_>,
        counts: impl FnMut(Rank) -> bool,
    ) -> (Result<Option<Rank>, TooRepetitive>, usize) {
        let Some(node) = self.longest_prefix(path) else { return (Ok(None), 0) };
        if node.tails == NONE {
            return (Ok(node.literal), 0);
        }
        let (bytes, steps_left) = (ByteSet::around(path), self.step_limit);
        let mut search = Search { best: node.literal, bytes, steps_left, counts };
        self.search_tails(node, path, &mut search);
        let found = if search.steps_left > 0 { Ok(search.best) } else { Err(TooRepetitive) };
        (found, self.step_limit - search.steps_left)
    }

    /// Lets the rules compete that match `path`.
    #[inline(never)]
    pub(super) fn search(&self, path: Text<'_>, search: &mut Search<impl FnMut(Rank) -> bool>) {
        let Some(node) = self.longest_prefix(path) else { return };
        search.best = search.best.max(node.literal);
        self.search_tails(node, path, search);
    }

    #[inline(always)]
    fn search_tails(
        &self,
        node: &Node,
        path: Text<'_>,
        search: &mut Search<impl FnMut(Rank) -> bool>,
    ) {
        let (mut next, bytes) = (node.tails, search.bytes);
        while let Some(tails) = self.tails.get(next as usize) {
            let rest = path.skip(tails.depth.into());
            for candidate in tails.candidates.iter().filter(|it| it.needs.is_within(bytes)) {
                if Some(candidate.rank) <= search.best || !search.takes_step() {
                    break;
                }
                if (search.counts)(candidate.rank) && candidate.matches(&self.arena, rest) {
                    search.best = Some(candidate.rank);
                }
            }
            if let Some(crowd) = &tails.crowd
                && search.takes_step()
            {
                crowd.search(rest, search);
            }
            next = tails.up;
        }
    }

    /// Descends by the bytes at which prefixes branch, and compares the others once, at the end.
    #[inline(always)]
    fn longest_prefix(&self, path: Text<'_>) -> Option<&Node> {
        let mut node = self.nodes.first()?;
        while let Some(&byte) = path.bytes().get(usize::from(node.depth))
            && let edge = byte.wrapping_sub(node.least).min(node.span)
            && let number @ 1.. = self.arena[node.start as usize + usize::from(edge)]
        {
            node = &self.nodes[node.first_child as usize + usize::from(number) - 1];
        }
        let shared = self.prefix(node).common_prefix(path);
        while usize::from(node.depth) > shared {
            node = self.nodes.get(node.parent as usize)?;
        }
        Some(node)
    }

    #[inline(always)]
    fn prefix(&self, node: &Node) -> Text<'_> {
        let start = node.prefix_start();
        Text::within(&self.arena, start..start + usize::from(node.depth))
    }
}

impl Node {
    #[inline(always)]
    fn prefix_start(&self) -> usize {
        self.start as usize + usize::from(self.span) + 1
    }
}
