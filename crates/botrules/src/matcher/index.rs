//! A Patricia trie over the rules' literal prefixes. A rule hangs at the node of its prefix, so
//! a check looks only at rules whose prefix the path starts with.

use std::cmp::Reverse;
use std::mem;

use super::candidate::{self, Candidate};
use super::grams::Grams;
use super::{Rank, glob};
use crate::heap::{block, vector};
use crate::simd::{self, Text, WINDOW};

#[derive(Default)]
pub(crate) struct Index {
    /// The root comes first, and a node's children stand side by side.
    nodes: Vec<Node>,
    tails: Vec<Tails>,
    /// For each node, in one place for the cache's sake: the bytes that lead to its children,
    /// its prefix, and its rules' tails.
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
    child_count: u16,
    first_child: u32,
    parent: u32,
    /// Its own `Tails`, or else the nearest ancestor's.
    tails: u32,
}

const ROOT: Node = Node {
    literal: None,
    start: 0,
    depth: 0,
    child_count: 0,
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
    grams: Option<Grams>,
}

struct Item<'a> {
    rank: Rank,
    prefix: Text<'a>,
    tail: &'a [u8],
}

impl Index {
    pub(crate) fn heap_size(&self) -> usize {
        let of_tails = |tails: &Tails| {
            block(&tails.candidates) + tails.grams.as_ref().map_or(0, Grams::heap_size)
        };
        let own = vector(&self.nodes) + vector(&self.tails) + vector(&self.arena);
        own + self.tails.iter().map(of_tails).sum::<usize>()
    }

    pub(crate) fn new<'a>(patterns: impl Iterator<Item = (Rank, Text<'a>)>, keep: Keep) -> Self {
        let mut items: Vec<_> = patterns
            .map(|(rank, pattern)| {
                let (prefix, tail) = glob::split(pattern);
                Item { rank, prefix, tail: tail.bytes() }
            })
            .collect();
        items.sort_unstable_by_key(|item| (item.prefix.bytes(), Reverse(item.rank)));

        let mut index = Index { nodes: vec![ROOT], ..Index::default() };
        let mut pending = vec![(0, &items[..])];
        while let Some((id, items)) = pending.pop() {
            let (Some(first), Some(last)) = (items.first(), items.last()) else { continue };
            let depth = first.prefix.common_prefix(last.prefix);
            let (own, below) = items.split_at(items.partition_point(|i| i.prefix.len() == depth));
            let edge = |item: &Item<'_>| item.prefix.bytes()[depth];
            let children = below.chunk_by(|a, b| edge(a) == edge(b));

            let mut node = Node {
                start: index.arena.len() as u32,
                depth: depth as u16,
                child_count: children.clone().count() as u16,
                first_child: index.nodes.len() as u32,
                ..index.nodes[id]
            };
            index.arena.extend(children.clone().map(|child| edge(&child[0])));
            index.arena.extend(first.prefix.take(depth).bytes());
            index.hang(own, &mut node, keep);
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
    fn hang(&mut self, rules: &[Item<'_>], node: &mut Node, keep: Keep) {
        let open = rules.iter().find(|rule| keep == Keep::Winners && glob::is_open(rule.tail));
        node.literal = node.literal.max(open.map(|rule| rule.rank));

        let stronger = rules.iter().take_while(|rule| Some(rule.rank) > node.literal);
        let mut candidates: Vec<_> =
            stronger.map(|rule| Candidate::new(rule.rank, rule.tail, &mut self.arena)).collect();
        if !candidates.is_empty() {
            let grams = Grams::extract(&mut candidates, &self.arena);
            let up = mem::replace(&mut node.tails, self.tails.len() as u32);
            self.tails.push(Tails { depth: node.depth, up, candidates: candidates.into(), grams });
        }
    }

    /// The strongest rule that matches. `counts` is asked before each rule is tried, which with
    /// [`Keep::All`] lets it leave out any.
    #[inline(always)]
    pub(crate) fn best(
        &self,
        path: Text<'_>,
        mut counts: impl FnMut(Rank) -> bool,
    ) -> Option<Rank> {
        let node = self.longest_prefix(path)?;
        let (mut best, mut next) = (node.literal, node.tails);
        while let Some(tails) = self.tails.get(next as usize) {
            let rest = path.skip(tails.depth.into());
            candidate::improve(&mut best, &tails.candidates, &self.arena, rest, &mut counts);
            if let Some(grams) = &tails.grams {
                grams.improve(&mut best, &self.arena, rest, &mut counts);
            }
            next = tails.up;
        }
        best
    }

    /// Descends by the bytes at which prefixes branch, and compares the others once, at the end.
    #[inline(always)]
    fn longest_prefix(&self, path: Text<'_>) -> Option<&Node> {
        let mut node = self.nodes.first()?;
        while node.child_count > 0
            && let Some(&byte) = path.bytes().get(usize::from(node.depth))
            && let Some(i) = self.edges(node).position(|v| simd::one_of(v, &[byte]))
        {
            node = &self.nodes[node.first_child as usize + i];
        }
        let shared = self.prefix(node).common_prefix(path);
        while usize::from(node.depth) > shared {
            node = self.nodes.get(node.parent as usize)?;
        }
        Some(node)
    }

    #[inline(always)]
    fn edges(&self, node: &Node) -> Text<'_> {
        let start = node.start as usize;
        Text::within(&self.arena, start..start + usize::from(node.child_count))
    }

    #[inline(always)]
    fn prefix(&self, node: &Node) -> Text<'_> {
        let start = node.start as usize + usize::from(node.child_count);
        Text::within(&self.arena, start..start + usize::from(node.depth))
    }
}
