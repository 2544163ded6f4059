//! Chains and cycles that never branch, with strong and weak links in turn.
//!
//! A chain shows that one of its two ends is true, so a rival of both is false. If the ends are
//! rivals themselves it is a cycle, and every weak link in it has a true end.

use super::account;
use super::graph::{Graph, Group, Node};
use super::length_surcharge;
use super::sweep::Sweep;
use super::trail::{Contradiction, Fact, Memory, Rules, Trail};
use crate::logic::finding::{Finding, Rank};
use crate::logic::state::Marks;
use crate::logic::{LinkKind, Technique, wording};
use crate::{Budget, Exhausted};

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
        for first in sweep.batches() {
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
    let rank = rank(technique, facts, graph.nodes().len() + victim);
    found.propose(graph.marks, technique, rank, |step| {
        let mut text = String::new();
        with_path(trail, rules, Fact::on(victim), Fact::off(victim), facts, |trail| {
            text =
                account::of_contradiction(trail, 0, Contradiction::BothWays(victim)).file(0, step);
        });
        text
    });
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
        let ring: Vec<Node> =
            trail.support(&[Fact::on(end)], 0).iter().map(|fact| fact.node()).collect();
        let fruitful = eliminate_around(graph, &ring, found);
        found.propose(graph.marks, style.cycle, rank, |step| {
            let way = account::of_consequence(trail, 0, Fact::on(end)).file(0, step);
            let [start, end] = [start, end].map(|node| graph.candidate(node));
            step.link(LinkKind::Weak, vec![end], vec![start]);
            let pairs = fruitful.iter().map(|pair| {
                let [a, b] = pair.map(|node| wording::cell(graph.candidate(node).position));
                format!("{} is in {a} or {b}", wording::value(graph.candidate(pair[0]).digit))
            });
            let (start, pairs) = (wording::claim(start, true), wording::list(pairs, "and"));
            format!("{way} If {start}, the same links run backwards. Either way {pairs}.")
        });
    });
}

/// Removes the rivals of each weak link of a ring that starts with a strong one, and returns the
/// links that had any. As the scale has it, a cycle removes nothing from its own cells.
fn eliminate_around(graph: &Graph<'_>, ring: &[Node], found: &mut Finding) -> Vec<[Node; 2]> {
    if (1..ring.len()).any(|index| ring[..index].contains(&ring[index])) {
        return Vec::new();
    }
    let cell_of = |node: Node| graph.groups_of(node)[0];
    let is_outside = |&node: &Node| ring.iter().all(|&own| cell_of(own) != cell_of(node));
    let weak_links =
        (1..ring.len()).step_by(2).map(|index| [ring[index], ring[(index + 1) % ring.len()]]);
    let has_victims = |link: &[Node; 2]| {
        let ([ours, theirs], before) = (link.map(|node| graph.groups_of(node)), found.pending());
        let units = (1..4).filter(|&slot| ours[slot] == theirs[slot]);
        for victim in units.flat_map(|slot| graph.members(ours[slot])).filter(is_outside) {
            let (cell, digit) = graph.cell_and_digit(victim);
            found.eliminate([cell], digit);
        }
        found.pending() > before
    };
    weak_links.filter(has_victims).collect()
}
