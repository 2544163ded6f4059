//! Following an assumption, breadth first, so that each consequence is reached by a short route.

use std::ops::Range;

use super::account::Account;
use super::graph::{Graph, Group, Node};

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fact(u32);

impl Fact {
    #[inline]
    pub fn on(node: Node) -> Self {
        Self(2 * node as u32 + 1)
    }

    #[inline]
    pub fn off(node: Node) -> Self {
        Self(2 * node as u32)
    }

    #[inline]
    pub fn node(self) -> Node {
        self.index() / 2
    }

    #[inline]
    pub fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub fn negated(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Which inferences may be drawn. The ranges pick from a node's cell, box, row and column group.
#[derive(Clone)]
pub struct Rules {
    /// The groups in which a true candidate makes the others false.
    pub weak: Range<usize>,
    /// The groups in which the last candidate left is true.
    pub strong: Range<usize>,
    pub memory: Memory,
}

/// What an inference may take from earlier ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Memory {
    /// Nothing: only a group of two is a strong link.
    Static,
    /// The same, but it is a contradiction if separate chains empty a group.
    StaticCases,
    /// Everything.
    Dynamic,
}

impl Rules {
    pub const fn any_digit(memory: Memory) -> Self {
        Self { weak: 0..4, strong: 0..4, memory }
    }

    pub const fn one_digit(memory: Memory) -> Self {
        Self { weak: 1..4, strong: 1..4, memory }
    }

    /// Through cells with two candidates.
    pub const BIVALUE: Self = Self { weak: 1..4, strong: 0..1, memory: Memory::Static };
}

#[derive(Clone, Copy)]
pub enum Cause {
    Assumed,
    /// It shares a group with this true candidate.
    Rival(u32),
    /// The rest of this group is false.
    Last(u32),
    /// The lemma of this number.
    Lemma(u32),
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub fact: Fact,
    pub cause: Cause,
    /// The facts on the chain that led here, this one included.
    pub depth: u32,
}

#[derive(Clone, Copy)]
pub enum Contradiction {
    BothWays(Node),
    Emptied(Group),
}

/// An argument that a candidate is false, made on top of an assumption.
pub struct Lemma {
    pub victim: Node,
    /// The trail's facts that it leans on.
    pub premises: Vec<Fact>,
    pub length: u32,
    pub account: Option<Account>,
}

/// An assumption's place on the trail. Assumptions nest.
pub struct Frame<'r> {
    pub rules: &'r Rules,
    pub base: usize,
    lemmas: usize,
    /// The next entry to follow.
    head: usize,
}

const ABSENT: u32 = u32::MAX;

/// The facts that hold under the assumptions made so far, in the order of their discovery.
pub struct Trail<'g> {
    pub graph: &'g Graph<'g>,
    pub entries: Vec<Entry>,
    pub lemmas: Vec<Lemma>,
    /// Whether lemmas are put into words.
    pub narrates: bool,
    index_of: Vec<u32>,
    /// For each group, the candidates that no dynamic frame has yet crossed off.
    left: Vec<u8>,
    contradiction: Option<Contradiction>,
    /// The facts behind the last [`support`](Self::support), and a stamp for each that it saw.
    support: Vec<Fact>,
    seen: Vec<u32>,
    stamp: u32,
}

impl<'g> Trail<'g> {
    pub fn new(graph: &'g Graph<'g>) -> Self {
        let facts = 2 * graph.nodes().len();
        Self {
            graph,
            entries: Vec::with_capacity(facts),
            lemmas: Vec::new(),
            narrates: false,
            index_of: vec![ABSENT; facts],
            left: graph.groups().map(|group| graph.size(group) as u8).collect(),
            contradiction: None,
            support: Vec::new(),
            seen: vec![0; facts],
            stamp: 0,
        }
    }

    #[inline]
    pub fn holds(&self, fact: Fact) -> bool {
        self.index_of[fact.index()] != ABSENT
    }

    #[inline]
    pub fn index_of(&self, fact: Fact) -> usize {
        self.index_of[fact.index()] as usize
    }

    #[inline]
    pub fn left(&self, group: Group) -> usize {
        self.left[group].into()
    }

    pub fn assume<'r>(&mut self, fact: Fact, rules: &'r Rules) -> Frame<'r> {
        let base = self.entries.len();
        self.add(fact, Cause::Assumed, 1);
        self.cross_off_rivals(base, rules);
        Frame { rules, base, lemmas: self.lemmas.len(), head: base }
    }

    pub fn retract(&mut self, frame: Frame<'_>) {
        if frame.rules.memory == Memory::Dynamic {
            for entry in
                self.entries[frame.base..frame.head].iter().filter(|entry| !entry.fact.is_on())
            {
                let groups = self.graph.groups_of(entry.fact.node());
                groups[frame.rules.strong.clone()].iter().for_each(|&group| self.left[group] += 1);
            }
        }
        for entry in self.entries.drain(frame.base..) {
            self.index_of[entry.fact.index()] = ABSENT;
        }
        self.lemmas.truncate(frame.lemmas);
        self.contradiction = None;
    }

    pub fn add_lemma(&mut self, lemma: Lemma) {
        self.add(Fact::off(lemma.victim), Cause::Lemma(self.lemmas.len() as u32), 1);
        self.lemmas.push(lemma);
    }

    /// Whether everything that follows from the frame has been drawn.
    pub fn is_settled(&self, frame: &Frame<'_>) -> bool {
        frame.head == self.entries.len()
    }

    /// Draws consequences until there is a contradiction, or none is left within `max_depth`.
    pub fn propagate(&mut self, frame: &mut Frame<'_>, max_depth: u32) -> Option<Contradiction> {
        while self.contradiction.is_none()
            && let Some(&entry) = self.entries.get(frame.head)
            && (entry.fact.is_on() || entry.depth < max_depth)
        {
            frame.head += 1;
            if !entry.fact.is_on() {
                let start = self.entries.len();
                self.find_last_candidates(entry, frame);
                (start..self.entries.len())
                    .for_each(|index| self.cross_off_rivals(index, frame.rules));
            }
        }
        self.contradiction.take()
    }

    #[inline]
    fn find_last_candidates(&mut self, entry: Entry, frame: &Frame<'_>) {
        let (graph, node, memory) = (self.graph, entry.fact.node(), frame.rules.memory);
        // A candidate that was crossed off before this index is gone.
        let horizon = if memory == Memory::Dynamic { frame.head } else { frame.base };
        for &group in &graph.groups_of(node)[frame.rules.strong.clone()] {
            let left = self.left[group];
            self.left[group] -= u8::from(memory == Memory::Dynamic);
            let mut others = graph.members(group).filter(|&other| other != node);
            if left == 2 {
                if let Some(last) = others.find(|&other| self.index_of(Fact::off(other)) >= horizon)
                {
                    self.add(Fact::on(last), Cause::Last(group as u32), entry.depth + 1);
                }
            } else if memory == Memory::StaticCases
                && others.all(|other| self.holds(Fact::off(other)))
            {
                self.contradiction.get_or_insert(Contradiction::Emptied(group));
            }
        }
    }

    #[inline]
    fn cross_off_rivals(&mut self, index: usize, rules: &Rules) {
        let (graph, Entry { fact, depth, .. }) = (self.graph, self.entries[index]);
        if fact.is_on() {
            for &group in &graph.groups_of(fact.node())[rules.weak.clone()] {
                for rival in graph.members(group).filter(|&rival| rival != fact.node()) {
                    self.add(Fact::off(rival), Cause::Rival(fact.node() as u32), depth + 1);
                }
            }
        }
    }

    #[inline]
    fn add(&mut self, fact: Fact, cause: Cause, depth: u32) {
        if !self.holds(fact) {
            self.index_of[fact.index()] = self.entries.len() as u32;
            self.entries.push(Entry { fact, cause, depth });
            if self.holds(fact.negated()) {
                self.contradiction.get_or_insert(Contradiction::BothWays(fact.node()));
            }
        }
    }

    /// Visits the facts that `fact` was drawn from.
    #[inline]
    pub fn each_premise(&self, fact: Fact, mut visit: impl FnMut(Fact)) {
        match self.entries[self.index_of(fact)].cause {
            Cause::Assumed => {}
            Cause::Rival(node) => visit(Fact::on(node as Node)),
            Cause::Last(group) => {
                let others =
                    self.graph.members(group as Group).filter(|&other| other != fact.node());
                others.map(Fact::off).for_each(visit);
            }
            Cause::Lemma(lemma) => {
                self.lemmas[lemma as usize].premises.iter().copied().for_each(visit)
            }
        }
    }

    /// The facts that clash in a contradiction.
    pub fn ends(&self, contradiction: Contradiction) -> Vec<Fact> {
        match contradiction {
            Contradiction::BothWays(node) => vec![Fact::on(node), Fact::off(node)],
            Contradiction::Emptied(group) => self.graph.members(group).map(Fact::off).collect(),
        }
    }

    /// The `ends` and all that they rest on. Facts from before `base` are listed, but not traced.
    pub fn support(&mut self, ends: &[Fact], base: usize) -> &[Fact] {
        let (mut support, mut seen) =
            (std::mem::take(&mut self.support), std::mem::take(&mut self.seen));
        self.stamp = self.stamp.checked_add(1).unwrap_or_else(|| {
            seen.fill(0);
            1
        });
        support.clear();
        let mut note = |support: &mut Vec<Fact>, fact: Fact| {
            if std::mem::replace(&mut seen[fact.index()], self.stamp) != self.stamp {
                support.push(fact);
            }
        };
        ends.iter().for_each(|&fact| note(&mut support, fact));
        let mut next = 0;
        while let Some(&fact) = support.get(next) {
            next += 1;
            if self.index_of(fact) >= base {
                self.each_premise(fact, |premise| note(&mut support, premise));
            }
        }
        (self.support, self.seen) = (support, seen);
        &self.support
    }

    /// The length of the argument for `fact` since `base`: its facts, and those of its lemmas.
    pub fn length(&mut self, fact: Fact, base: usize) -> u32 {
        self.support(&[fact], base);
        let own =
            self.support.iter().map(|&fact| self.index_of(fact)).filter(|&index| index >= base);
        own.map(|index| match self.entries[index].cause {
            Cause::Lemma(lemma) => self.lemmas[lemma as usize].length.saturating_add(1),
            _ => 1,
        })
        .fold(0, u32::saturating_add)
    }
}
