//! Telling a stretch of the trail, in links and in words.

use super::graph::{Graph, Group, Meaning, Node};
use super::trail::{Cause, Contradiction, Fact, Trail};
use crate::logic::finding::Draft;
use crate::logic::{Link, LinkKind, wording};

/// What follows from one assumption.
#[derive(Clone, Default)]
pub struct Account {
    pub links: Vec<Link>,
    pub text: String,
}

impl Account {
    /// Adds the links to a step as one of its cases, and returns the words.
    pub fn file(self, branch: usize, step: &mut Draft<'_>) -> String {
        self.links.into_iter().for_each(|link| step.add_link(Link { branch, ..link }));
        self.text
    }
}

/// The way from the assumption at `base` to `end`.
pub fn of_consequence(trail: &mut Trail<'_>, base: usize, end: Fact) -> Account {
    let outcome = (!end.is_on()).then(|| claim(trail.graph, end));
    tell(trail, base, &[end], outcome)
}

/// The way from the assumption at `base` to a contradiction.
pub fn of_contradiction(
    trail: &mut Trail<'_>,
    base: usize,
    contradiction: Contradiction,
) -> Account {
    let graph = trail.graph;
    let outcome = match contradiction {
        Contradiction::BothWays(node) => match trail.entries[trail.index_of(Fact::off(node))].cause
        {
            Cause::Rival(rival) => {
                let [a, b] = [node, rival as Node].map(|node| graph.candidate(node));
                let [a, b] = [a, b].map(|at| {
                    format!("{} in {}", wording::value(at.digit), wording::cell(at.position))
                });
                format!("{a} clashes with {b}")
            }
            _ => format!("{} after all", claim(graph, Fact::on(node))),
        },
        Contradiction::Emptied(group) => format!("nothing is left for {}", name(graph, group)),
    };
    tell(trail, base, &trail.ends(contradiction), Some(outcome))
}

/// Only the true candidates are spelt out: a player who pencils them in sees the false ones.
fn tell(trail: &mut Trail<'_>, base: usize, ends: &[Fact], outcome: Option<String>) -> Account {
    let mut facts = trail.support(ends, base).to_vec();
    facts.retain(|&fact| trail.index_of(fact) > base);
    facts.sort_by_key(|&fact| trail.index_of(fact));
    let graph = trail.graph;
    let assumption = claim(graph, trail.entries[base].fact);
    let (mut links, mut lines, mut clauses) = (Vec::new(), Vec::new(), Vec::new());
    let end_line = |lines: &mut Vec<String>, clauses: &mut Vec<String>| {
        let consequences = wording::list(clauses.drain(..), "and");
        match (lines.is_empty(), consequences.is_empty()) {
            (true, true) => lines.push(format!("Suppose {assumption}.")),
            (true, false) => lines.push(format!("If {assumption}, then {consequences}.")),
            (false, false) => lines.push(format!("Then {consequences}.")),
            (false, true) => {}
        }
    };
    for fact in facts {
        let mut link = Link::new(LinkKind::Weak, Vec::new(), vec![graph.candidate(fact.node())]);
        trail.each_premise(fact, |premise| link.from.push(graph.candidate(premise.node())));
        match trail.entries[trail.index_of(fact)].cause {
            Cause::Assumed | Cause::Rival(_) => {}
            Cause::Last(group) => {
                link.kind = LinkKind::Strong;
                clauses.push(format!(
                    "{} ({})",
                    claim(graph, fact),
                    why_last(graph, group as Group)
                ));
            }
            Cause::Lemma(lemma) => {
                let inner = trail.lemmas[lemma as usize].account.clone().unwrap_or_default();
                (link.kind, link.proof) = (LinkKind::Nested, inner.links);
                end_line(&mut lines, &mut clauses);
                let text = format!("{} Hence {}.", inner.text, claim(graph, fact));
                lines.extend(text.lines().map(|line| format!("  {line}")));
            }
        }
        links.push(link);
    }
    clauses.extend(outcome);
    end_line(&mut lines, &mut clauses);
    Account { links, text: lines.join("\n") }
}

pub fn claim(graph: &Graph<'_>, fact: Fact) -> String {
    wording::claim(graph.candidate(fact.node()), fact.is_on())
}

/// `r1c2`, or `3 in row 1`.
pub fn name(graph: &Graph<'_>, group: Group) -> String {
    let geometry = &graph.marks.geometry;
    match graph.meaning(group) {
        Meaning::Cell(cell) => wording::cell(geometry.position(cell)),
        Meaning::Places { unit, digit } => {
            format!("{} in {}", wording::digit(digit), wording::unit(geometry.public_unit(unit)))
        }
    }
}

fn why_last(graph: &Graph<'_>, group: Group) -> String {
    match graph.meaning(group) {
        Meaning::Cell(_) => "its last digit".to_owned(),
        Meaning::Places { unit, .. } => {
            format!("last place in {}", wording::unit(graph.marks.geometry.public_unit(unit)))
        }
    }
}
