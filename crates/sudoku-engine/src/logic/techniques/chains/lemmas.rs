//! Carrying on where singles run out under an assumption. Each level of nesting allows one more
//! kind of inner argument:
//!
//! | Level | Inner argument |
//! | --- | --- |
//! | 1 | locked candidates, pairs and X-Wings |
//! | 2 | chains |
//! | 3 | forcing chains |
//! | 4 | dynamic forcing chains |
//! | 4 + n | dynamic forcing chains of level n |
//!
//! Every four levels add an assumption, so some level settles any puzzle.

use super::account::{self, Account};
use super::graph::{Group, Node};
use super::trail::{Contradiction, Fact, Frame, Lemma, Memory, Rules, Trail};
use crate::logic::{Link, LinkKind};
use crate::{Budget, Exhausted};

/// Draws the frame's consequences with lemmas up to `level`, the simplest that give anything.
pub fn follow(
    trail: &mut Trail<'_>,
    frame: &mut Frame<'_>,
    level: usize,
    max_depth: u32,
    budget: &mut Budget<'_>,
) -> Result<Option<Contradiction>, Exhausted> {
    budget.spend(1)?;
    loop {
        let contradiction = trail.propagate(frame, max_depth);
        if contradiction.is_some() || !trail.is_settled(frame) {
            return Ok(contradiction);
        }
        let mut lemmas = Vec::new();
        for level in 1..=level {
            lemmas = match level {
                1 => patterns(trail),
                2 => refutations(trail, Memory::Static, 0, budget)?,
                3 => refutations(trail, Memory::StaticCases, 0, budget)?,
                _ => refutations(trail, Memory::Dynamic, level - 4, budget)?,
            };
            if !lemmas.is_empty() {
                break;
            }
        }
        if lemmas.is_empty() {
            return Ok(None);
        }
        lemmas.into_iter().for_each(|lemma| trail.add_lemma(lemma));
    }
}

/// A lemma for each open candidate that would lead to a contradiction.
fn refutations(
    trail: &mut Trail<'_>,
    memory: Memory,
    level: usize,
    budget: &mut Budget<'_>,
) -> Result<Vec<Lemma>, Exhausted> {
    let rules = Rules::any_digit(memory);
    let mut lemmas = Vec::new();
    // What follows from a harmless assumption is harmless too.
    let mut is_harmless = vec![false; trail.graph.nodes().len()];
    for victim in trail.graph.nodes() {
        if is_harmless[victim] || trail.holds(Fact::on(victim)) || trail.holds(Fact::off(victim)) {
            continue;
        }
        let mut frame = trail.assume(Fact::on(victim), &rules);
        match follow(trail, &mut frame, level, u32::MAX, budget)? {
            Some(contradiction) => {
                lemmas.push(refutation(trail, victim, frame.base, contradiction))
            }
            None => {
                for entry in &trail.entries[frame.base..] {
                    is_harmless[entry.fact.node()] |= entry.fact.is_on();
                }
            }
        }
        trail.retract(frame);
    }
    Ok(lemmas)
}

fn refutation(
    trail: &mut Trail<'_>,
    victim: Node,
    base: usize,
    contradiction: Contradiction,
) -> Lemma {
    let ends = trail.ends(contradiction);
    let length = ends.iter().map(|&end| trail.length(end, base)).fold(0, u32::saturating_add);
    let mut premises = trail.support(&ends, base).to_vec();
    premises.retain(|&fact| trail.index_of(fact) < base);
    let account = trail.narrates.then(|| account::of_contradiction(trail, base, contradiction));
    Lemma { victim, premises, length, account }
}

/// Locked candidates, pairs and X-Wings are all one or two groups, the bases, whose candidates lie
/// in as many other groups, the covers. The bases use up the covers.
fn patterns(trail: &Trail<'_>) -> Vec<Lemma> {
    let graph = trail.graph;
    let mut lemmas = Vec::new();
    for base in graph.groups().filter(|&group| !graph.is_cell(group) && trail.left(group) > 1) {
        let mut nodes = standing(trail, base);
        let first = graph.groups_of(nodes.next().unwrap_or_default());
        let is_shared = nodes.fold([true; 4], |is_shared, node| {
            std::array::from_fn(|slot| {
                is_shared[slot] & (graph.groups_of(node)[slot] == first[slot])
            })
        });
        for slot in
            (1..4).filter(|&slot| is_shared[slot] && trail.left(first[slot]) > trail.left(base))
        {
            use_up(trail, &[base], &[first[slot]], &mut lemmas);
        }
    }
    if lemmas.is_empty() {
        graph
            .groups()
            .filter(|&group| trail.left(group) == 2)
            .for_each(|base| pairs(trail, base, &mut lemmas));
    }
    lemmas
}

/// The patterns of `base`, which has two candidates left, with a later group of the same kind.
fn pairs(trail: &Trail<'_>, base: Group, lemmas: &mut Vec<Lemma>) {
    let graph = trail.graph;
    let mut ends = standing(trail, base).map(|node| graph.groups_of(node));
    let (Some(first), Some(second)) = (ends.next(), ends.next()) else { return };
    let Some(own_slot) = first.iter().position(|&group| group == base) else { return };
    for slot in (0..4).filter(|&slot| first[slot] != second[slot]) {
        let covers = [first[slot], second[slot]];
        for neighbour in standing(trail, covers[0]) {
            let other = graph.groups_of(neighbour)[own_slot];
            if other > base
                && trail.left(other) == 2
                && standing(trail, other).any(|node| graph.groups_of(node)[slot] == covers[1])
            {
                use_up(trail, &[base, other], &covers, lemmas);
            }
        }
    }
}

fn use_up(trail: &Trail<'_>, bases: &[Group], covers: &[Group], lemmas: &mut Vec<Lemma>) {
    let graph = trail.graph;
    let is_in = |node: Node, groups: &[Group]| {
        graph.groups_of(node).iter().any(|group| groups.contains(group))
    };
    let members = bases.iter().flat_map(|&base| graph.members(base));
    for victim in
        covers.iter().flat_map(|&cover| standing(trail, cover)).filter(|&node| !is_in(node, bases))
    {
        let premises =
            members.clone().filter(|&node| !is_in(node, covers)).map(Fact::off).collect();
        let account = trail.narrates.then(|| {
            let inside = members
                .clone()
                .filter(|&node| is_in(node, covers))
                .map(|node| graph.candidate(node));
            Account {
                links: vec![Link::new(
                    LinkKind::Weak,
                    inside.collect(),
                    vec![graph.candidate(victim)],
                )],
                text: account::pattern(graph, bases, covers),
            }
        });
        lemmas.push(Lemma { victim, premises, length: 0, account });
    }
}

/// A group's candidates that are not known to be false.
fn standing<'t>(trail: &'t Trail<'_>, group: Group) -> impl Iterator<Item = Node> + 't {
    trail.graph.members(group).filter(|&node| !trail.holds(Fact::off(node)))
}
