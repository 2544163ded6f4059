//! Telling a stretch of the trail, in links and in words.

use super::graph::{Graph, Group, Meaning, Node};
use super::trail::{Cause, Contradiction, Fact, Trail};
use crate::logic::finding::Draft;
use crate::logic::state::bit;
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
        Contradiction::Emptied(group) => match digits_and_places(graph, &[group]) {
            [_, cell] if graph.is_cell(group) => format!("{cell} has no digit left"),
            [digit, unit] => format!("{digit} has no place left in {unit}"),
        },
    };
    tell(trail, base, &trail.ends(contradiction), Some(outcome))
}

/// Only the true candidates are spelt out: a player who pencils them in sees the false ones.
fn tell(trail: &mut Trail<'_>, base: usize, ends: &[Fact], outcome: Option<String>) -> Account {
    let mut facts = trail.support(ends, base).to_vec();
    facts.retain(|&fact| trail.index_of(fact) > base);
    facts.sort_by_key(|&fact| trail.index_of(fact));
    let graph = trail.graph;
    let mut links = Vec::new();
    // Each claim, with the words of the lemma that it rests on, if any.
    let mut claims: Vec<(Option<String>, String)> = Vec::new();
    for fact in facts {
        let mut link = Link::new(LinkKind::Weak, Vec::new(), vec![graph.candidate(fact.node())]);
        trail.each_premise(fact, |premise| link.from.push(graph.candidate(premise.node())));
        match trail.entries[trail.index_of(fact)].cause {
            Cause::Assumed | Cause::Rival(_) => {}
            Cause::Last(group) => {
                link.kind = LinkKind::Strong;
                claims.push((
                    None,
                    format!("{} ({})", claim(graph, fact), why_last(graph, group as Group)),
                ));
            }
            Cause::Lemma(lemma) => {
                let inner = trail.lemmas[lemma as usize].account.clone().unwrap_or_default();
                (link.kind, link.proof) = (LinkKind::Nested, inner.links);
                claims.push((Some(inner.text), claim(graph, fact)));
            }
        }
        links.push(link);
    }
    claims.extend(outcome.map(|outcome| (None, outcome)));
    Account { links, text: compose(&claim(graph, trail.entries[base].fact), &claims) }
}

/// A line for each run of plain claims, and indented lines for each lemma.
fn compose(assumption: &str, claims: &[(Option<String>, String)]) -> String {
    let mut lines = Vec::new();
    for run in claims.chunk_by(|a, b| a.0 == b.0) {
        let list = wording::list(run.iter().map(|(_, claim)| claim), "and");
        match &run[0].0 {
            None if lines.is_empty() => lines.push(format!("If {assumption}, then {list}.")),
            None => lines.push(format!("Then {list}.")),
            Some(lemma) => {
                if lines.is_empty() {
                    lines.push(format!("Suppose {assumption}."));
                }
                lines.extend(
                    format!("{lemma} Hence {list}.").lines().map(|line| format!("  {line}")),
                );
            }
        }
    }
    lines.join("\n")
}

/// Locked candidates, a pair or an X-Wing, in which the `bases` use up the `covers`.
pub fn pattern(graph: &Graph<'_>, bases: &[Group], covers: &[Group]) -> String {
    let [base_digits, base_places] = digits_and_places(graph, bases);
    let [cover_digits, cover_places] = digits_and_places(graph, covers);
    if graph.is_cell(bases[0]) {
        format!(
            "Now {base_places} can hold only {cover_digits}, and use them up in {cover_places}."
        )
    } else if graph.is_cell(covers[0]) {
        format!("Now in {base_places}, the digits {base_digits} fit only in {cover_places}.")
    } else {
        format!("Now in {base_places}, {base_digits} fits only in {cover_places}.")
    }
}

/// The digits of some groups, and their cells or units.
fn digits_and_places(graph: &Graph<'_>, groups: &[Group]) -> [String; 2] {
    let geometry = &graph.marks.geometry;
    let (mut digits, mut places) = (0, Vec::new());
    for &group in groups {
        places.push(match graph.meaning(group) {
            Meaning::Cell(cell) => wording::cell(geometry.position(cell)),
            Meaning::Places { unit, digit } => {
                digits |= bit(digit);
                wording::unit(geometry.public_unit(unit))
            }
        });
    }
    places.dedup();
    [wording::digits(digits, "and"), wording::list(places, "and")]
}

fn claim(graph: &Graph<'_>, fact: Fact) -> String {
    wording::claim(graph.candidate(fact.node()), fact.is_on())
}

fn why_last(graph: &Graph<'_>, group: Group) -> String {
    let [_, place] = digits_and_places(graph, &[group]);
    if graph.is_cell(group) {
        "its last digit".to_owned()
    } else {
        format!("last place in {place}")
    }
}
