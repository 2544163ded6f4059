//! Chains and cycles that never branch, with strong and weak links in turn.
//!
//! A chain shows that one of its two ends is true, so a rival of both is false. If the ends are
//! rivals themselves it is a cycle, and every weak link in it has a true end.
//!
//! To find the shortest, up to 128 candidates are supposed false at once, each in its own bit of a
//! word, and all their consequences advance by one strong link at a time.

use super::account;
use super::graph::{Graph, Group, Node};
use super::length_surcharge;
use super::trail::{Contradiction, Fact, Memory, Rules, Trail};
use crate::logic::finding::{Finding, Rank};
use crate::logic::state::Marks;
use crate::logic::{LinkKind, Technique, wording};
use crate::{Budget, Exhausted};

/// A bit for each supposition.
type Lanes = u128;

/// The links that a kind of chain may use, and the names of its cycles and of its chains.
struct Style {
    rules: Rules,
    cycle: Technique,
    chain: Option<Technique>,
}

const STYLES: [Style; 3] = [
    Style {
        rules: Rules::one_digit(Memory::Static),
        cycle: Technique::XCycle,
        chain: Some(Technique::XChain),
    },
    Style { rules: Rules::BIVALUE, cycle: Technique::YCycle, chain: None },
    Style {
        rules: Rules::any_digit(Memory::Static),
        cycle: Technique::Cycle,
        chain: Some(Technique::Chain),
    },
];

pub fn find(marks: &Marks, found: &mut Finding, budget: &mut Budget<'_>) -> Result<(), Exhausted> {
    let graph = &Graph::new(marks);
    let mut trail = Trail::new(graph);
    let pairs: Vec<Group> = graph.groups().filter(|&group| graph.size(group) == 2).collect();
    for style in &STYLES {
        let mut sweep = Sweep::new(graph, &style.rules, &pairs);
        for first in (0..sweep.linked.len()).step_by(Lanes::BITS as usize) {
            sweep.start(first);
            for strong_links in 1.. {
                budget.spend(1)?;
                if !found.would_prefer(rank(style.cycle, 2 * strong_links, 0)) || !sweep.advance() {
                    break;
                }
                sweep.each_cycle(|start, end| {
                    report_cycle(&mut trail, style, start, end, strong_links, found)
                });
                if let Some(technique) = style.chain
                    && let Some(victim) = sweep.first_victim()
                {
                    report_chain(&mut trail, &style.rules, technique, victim, strong_links, found);
                }
            }
        }
    }
    Ok(())
}

/// By rating, then by the number of facts, then cycles first, then in reading order.
fn rank(technique: Technique, facts: u32, order: usize) -> Rank {
    let rating = technique.base_rating().plus(length_surcharge(facts));
    Rank { rating, tie_break: i64::from(facts) << 32 | order as i64 }
}

struct Sweep<'g> {
    graph: &'g Graph<'g>,
    /// 1 if a true candidate says nothing of the others in its cell, else 0.
    first_weak: usize,
    links: Vec<[Node; 2]>,
    /// The ends of the links, each once. Lane `i` supposes that `linked[first + i]` is false.
    linked: Vec<Node>,
    first: usize,
    nodes: Vec<NodeLanes>,
    groups: Vec<GroupLanes>,
}

#[derive(Clone, Copy, Default)]
struct NodeLanes {
    on: Lanes,
    off: Lanes,
    newly_on: Lanes,
    /// The lanes that start at a rival of this node.
    rivals: Lanes,
    /// Those of them whose unit has a third place for a cycle to remove.
    closing: Lanes,
}

/// The lanes in which at least one of a group's members is true, and at least two.
#[derive(Clone, Copy, Default)]
struct GroupLanes {
    once: Lanes,
    twice: Lanes,
}

impl<'g> Sweep<'g> {
    fn new(graph: &'g Graph<'g>, rules: &Rules, pairs: &[Group]) -> Self {
        let mut is_linked = vec![false; graph.nodes().len()];
        let mut links = Vec::with_capacity(pairs.len());
        for &group in pairs
            .iter()
            .filter(|&&group| rules.strong.contains(&usize::from(!graph.is_cell(group))))
        {
            let mut ends = graph.members(group);
            let link = [(); 2].map(|()| ends.next().unwrap_or_default());
            link.iter().for_each(|&end| is_linked[end] = true);
            links.push(link);
        }
        let linked = graph.nodes().filter(|&node| is_linked[node]).collect();
        Self {
            graph,
            first_weak: rules.weak.start,
            links,
            linked,
            first: 0,
            nodes: Vec::new(),
            groups: Vec::new(),
        }
    }

    fn start(&mut self, first: usize) {
        let graph = self.graph;
        self.first = first;
        self.nodes.clear();
        self.nodes.resize(graph.nodes().len(), NodeLanes::default());
        let mut starts: Vec<Lanes> = vec![0; graph.groups().len()];
        for (lane, &node) in (0..Lanes::BITS).zip(&self.linked[first..]) {
            self.nodes[node].off = 1 << lane;
            graph.groups_of(node)[self.first_weak..]
                .iter()
                .for_each(|&group| starts[group] |= 1 << lane);
        }
        for (node, lanes) in self.nodes.iter_mut().enumerate() {
            let [cell, units @ ..] = graph.groups_of(node);
            lanes.rivals =
                units.iter().fold(starts[cell], |all, &unit| all | starts[unit]) & !lanes.off;
            let roomy = units.map(|unit| if graph.size(unit) > 2 { starts[unit] } else { 0 });
            lanes.closing = (roomy[0] | roomy[1] | roomy[2]) & !lanes.off;
        }
        self.groups.clear();
        self.groups.resize(graph.groups().len(), GroupLanes::default());
    }

    /// Follows one strong and one weak link. Returns whether anything new became true.
    fn advance(&mut self) -> bool {
        for &[a, b] in &self.links {
            self.nodes[a].newly_on |= self.nodes[b].off;
            self.nodes[b].newly_on |= self.nodes[a].off;
        }
        let mut progress = 0;
        for &node in &self.linked {
            let lanes = &mut self.nodes[node];
            lanes.newly_on &= !lanes.on;
            lanes.on |= lanes.newly_on;
            progress |= lanes.newly_on;
            for &group in &self.graph.groups_of(node)[self.first_weak..] {
                let group = &mut self.groups[group];
                group.twice |= group.once & lanes.newly_on;
                group.once |= lanes.newly_on;
            }
        }
        for (node, lanes) in self.nodes.iter_mut().enumerate() {
            let [a, b, c, d] = self.graph.groups_of(node).map(|group| self.groups[group]);
            let once = a.once | b.once | c.once | d.once;
            lanes.off |= a.twice | b.twice | c.twice | d.twice | once & !lanes.on;
        }
        progress != 0
    }

    /// Visits the two ends of each cycle that the last advance closed.
    fn each_cycle(&self, mut visit: impl FnMut(Node, Node)) {
        for &end in &self.linked {
            let mut lanes = self.nodes[end].newly_on & self.nodes[end].closing;
            while lanes != 0 {
                let start = self.linked[self.first + lanes.trailing_zeros() as usize];
                if start < end {
                    visit(start, end);
                }
                lanes &= lanes - 1;
            }
        }
    }

    /// The first candidate that is a rival of both ends of a chain.
    fn first_victim(&self) -> Option<Node> {
        self.nodes.iter().position(|lanes| lanes.off & lanes.rivals != 0)
    }
}

/// Follows `start` as far as `end`, which is known to lie at most `depth` facts away.
fn with_path(
    trail: &mut Trail<'_>,
    rules: &Rules,
    start: Fact,
    end: Fact,
    depth: u32,
    then: impl FnOnce(&mut Trail<'_>),
) {
    let mut frame = trail.assume(start, rules);
    while trail.propagate(&mut frame, depth).is_some() {}
    if trail.holds(end) {
        then(trail);
    }
    trail.retract(frame);
}

fn report_chain(
    trail: &mut Trail<'_>,
    rules: &Rules,
    technique: Technique,
    victim: Node,
    strong_links: u32,
    found: &mut Finding,
) {
    let graph = trail.graph;
    let (cell, digit) = graph.cell_and_digit(victim);
    let facts = 2 * strong_links + 2;
    found.eliminate([cell], digit);
    found.propose(
        graph.marks,
        technique,
        rank(technique, facts, graph.nodes().len() + victim),
        |step| {
            let mut text = String::new();
            with_path(trail, rules, Fact::on(victim), Fact::off(victim), facts, |trail| {
                text = account::of_contradiction(trail, 0, Contradiction::BothWays(victim))
                    .file(0, step);
            });
            text
        },
    );
}

fn report_cycle(
    trail: &mut Trail<'_>,
    style: &Style,
    start: Node,
    end: Node,
    strong_links: u32,
    found: &mut Finding,
) {
    let graph = trail.graph;
    let rank = rank(style.cycle, 2 * strong_links, start);
    if !found.would_prefer(rank) {
        return;
    }
    with_path(trail, &style.rules, Fact::off(start), Fact::on(end), 2 * strong_links, |trail| {
        // From `end` back to `start`, so that true and false alternate.
        let ring: Vec<Node> =
            trail.support(&[Fact::on(end)], 0).iter().map(|fact| fact.node()).collect();
        if (1..ring.len()).any(|index| ring[..index].contains(&ring[index])) {
            return;
        }
        let is_on_ring = |node: Node| {
            ring.iter().any(|&own| graph.groups_of(own)[0] == graph.groups_of(node)[0])
        };
        let mut fruitful = Vec::new();
        for index in (1..ring.len()).step_by(2) {
            let (pair, before) = ([ring[index], ring[(index + 1) % ring.len()]], found.pending());
            let [ours, theirs] = pair.map(|node| graph.groups_of(node));
            let shared = (1..4).filter(|&slot| ours[slot] == theirs[slot]);
            for victim in
                shared.flat_map(|slot| graph.members(ours[slot])).filter(|&node| !is_on_ring(node))
            {
                let (cell, digit) = graph.cell_and_digit(victim);
                found.eliminate([cell], digit);
            }
            fruitful.extend((found.pending() > before).then_some(pair));
        }
        found.propose(graph.marks, style.cycle, rank, |step| {
            let way = account::of_consequence(trail, 0, Fact::on(end)).file(0, step);
            let [start, end] = [start, end].map(|node| graph.candidate(node));
            step.link(LinkKind::Weak, vec![end], vec![start]);
            let pairs = fruitful.iter().map(|pair| {
                let [a, b] = pair.map(|node| graph.candidate(node));
                format!(
                    "{} is in {} or {}",
                    wording::value(a.digit),
                    wording::cell(a.position),
                    wording::cell(b.position)
                )
            });
            let (start, pairs) = (wording::claim(start, true), wording::list(pairs, "and"));
            format!("{way} If {start}, the same links run backwards. Either way {pairs}.")
        });
    });
}
