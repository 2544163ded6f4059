//! Forcing chains. An assumption that leads to a contradiction is false; and where one of several
//! cases must hold, whatever follows from each of them is true. The shortest argument wins.

use std::ops::Range;

use super::graph::{Graph, Group, Meaning};
use super::trail::{Cause, Fact, Memory, Rules, Trail};
use super::{account, lemmas, length_surcharge};
use crate::logic::finding::{Draft, Finding, Rank};
use crate::logic::state::{Marks, bit};
use crate::logic::{Technique, wording};
use crate::{Budget, Exhausted};

/// The consequences kept between one split into cases and the next. Only large boards reach it.
const MOST_REMEMBERED: usize = 1 << 22;

/// How far an assumption is followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// On one of these digits, with memory.
    Nishio(u64),
    /// Along links that are on the board already.
    Static,
    /// With memory, and with lemmas up to this level.
    Dynamic(usize),
}

/// The forms of argument, in order of preference at equal length.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// The same follows whether a candidate is true or false.
    EitherWay(Fact),
    /// The same follows from each candidate of a group.
    Cases(Group),
    /// The opposite of the conclusion leads to a contradiction.
    Refutation,
}

#[derive(Clone, Copy)]
struct Argument {
    form: Form,
    conclusion: Fact,
    length: u32,
}

pub fn find(
    marks: &Marks,
    reach: Reach,
    found: &mut Finding,
    budget: &mut Budget<'_>,
) -> Result<(), Exhausted> {
    let graph = &Graph::new(marks);
    let mut search = Search::new(graph, reach);
    search.run(budget)?;
    let Some(argument) = search.best else { return Ok(()) };
    let technique = match (reach, argument.form) {
        (Reach::Nishio(_), _) => Technique::Nishio,
        (Reach::Static, Form::Cases(group)) if graph.is_cell(group) => Technique::CellForcingChains,
        (Reach::Static, _) => Technique::UnitForcingChains,
        (Reach::Dynamic(0), _) => Technique::DynamicForcingChains,
        (Reach::Dynamic(1), _) => Technique::DynamicForcingChainsPlus,
        (Reach::Dynamic(_), _) => Technique::NestedForcingChains,
    };
    // Each level of nesting past the second adds 0.5, up to 11.0.
    let nesting = 5 * (search.level.clamp(2, 5) - 2);
    let rating = technique.base_rating().plus(nesting + length_surcharge(argument.length));
    match (graph.cell_and_digit(argument.conclusion.node()), argument.conclusion.is_on()) {
        ((cell, digit), true) => found.place(cell, digit),
        ((cell, digit), false) => found.eliminate([cell], digit),
    }
    let mut outcome = Ok(());
    found.propose(marks, technique, Rank { rating, tie_break: 0 }, |step| {
        search.describe(argument, step, budget).unwrap_or_else(|exhausted| {
            outcome = Err(exhausted);
            String::new()
        })
    });
    outcome
}

struct Search<'g> {
    trail: Trail<'g>,
    reach: Reach,
    rules: Rules,
    level: usize,
    best: Option<Argument>,
    /// What follows from each assumption tried, and at what length, as a range of `consequences`.
    followed: Vec<Option<Range<usize>>>,
    consequences: Vec<(Fact, u32)>,
    /// For each fact, the cases of the current split that lead to it, and their total length.
    tally: Vec<(usize, u32)>,
}

impl<'g> Search<'g> {
    fn new(graph: &'g Graph<'g>, reach: Reach) -> Self {
        let (rules, level) = match reach {
            Reach::Nishio(_) => (Rules::one_digit(Memory::Dynamic), 0),
            Reach::Static => (Rules::any_digit(Memory::Static), 0),
            Reach::Dynamic(level) => (Rules::any_digit(Memory::Dynamic), level),
        };
        let facts = 2 * graph.nodes().len();
        let (followed, tally) = (vec![None; facts], vec![(0, 0); facts]);
        Self {
            trail: Trail::new(graph),
            reach,
            rules,
            level,
            best: None,
            followed,
            consequences: Vec::new(),
            tally,
        }
    }

    fn run(&mut self, budget: &mut Budget<'_>) -> Result<(), Exhausted> {
        let graph = self.trail.graph;
        // Two static cases are a plain chain, which has been looked for.
        let fewest_cases = if self.reach == Reach::Static { 3 } else { 2 };
        for node in graph.nodes() {
            match self.reach {
                Reach::Nishio(digits) => {
                    if digits & bit(graph.cell_and_digit(node).1) != 0 {
                        self.follow(Fact::on(node), budget)?;
                        self.follow(Fact::off(node), budget)?;
                    }
                    continue;
                }
                Reach::Static => {}
                Reach::Dynamic(_) => self.split(Form::EitherWay(Fact::on(node)), budget)?,
            }
            for group in graph.groups_of(node) {
                if graph.size(group) >= fewest_cases && graph.members(group).next() == Some(node) {
                    self.split(Form::Cases(group), budget)?;
                }
            }
        }
        Ok(())
    }

    fn cases(&self, form: Form, conclusion: Option<Fact>) -> Vec<Fact> {
        match form {
            Form::EitherWay(fact) => vec![fact, fact.negated()],
            Form::Cases(group) => self.trail.graph.members(group).map(Fact::on).collect(),
            Form::Refutation => conclusion.map(Fact::negated).into_iter().collect(),
        }
    }

    /// Offers whatever follows from every case.
    fn split(&mut self, form: Form, budget: &mut Budget<'_>) -> Result<(), Exhausted> {
        if self.consequences.len() > MOST_REMEMBERED {
            self.consequences.clear();
            self.followed.fill(None);
        }
        let cases = self.cases(form, None).into_iter().map(|case| self.follow(case, budget));
        let cases = cases.collect::<Result<Vec<_>, _>>()?;
        for (earlier, case) in cases.iter().enumerate() {
            for &(fact, length) in &self.consequences[case.clone()] {
                let (count, total) = &mut self.tally[fact.index()];
                *total = total.saturating_add(if *count == earlier { length } else { 0 });
                *count += usize::from(*count == earlier);
            }
        }
        for index in cases[0].clone() {
            let conclusion = self.consequences[index].0;
            let (count, length) = std::mem::take(&mut self.tally[conclusion.index()]);
            if count == cases.len() {
                self.offer(Argument { form, conclusion, length });
            }
        }
        Ok(())
    }

    /// Follows an assumption, unless that has been done. Offers any contradiction.
    fn follow(
        &mut self,
        assumption: Fact,
        budget: &mut Budget<'_>,
    ) -> Result<Range<usize>, Exhausted> {
        if let Some(range) = self.followed[assumption.index()].clone() {
            return Ok(range);
        }
        // A static argument has at least two other cases, of at least two facts each.
        let other_cases = if self.reach == Reach::Static { 4 } else { 0 };
        let max_depth = self.best.map_or(u32::MAX, |best| best.length.saturating_sub(other_cases));
        let rules = self.rules.clone();
        let mut frame = self.trail.assume(assumption, &rules);
        let contradiction =
            lemmas::follow(&mut self.trail, &mut frame, self.level, max_depth, budget)?;
        if let Some(contradiction) = contradiction {
            let lengths =
                self.trail.ends(contradiction).into_iter().map(|end| self.trail.length(end, 0));
            let length = lengths.fold(0, u32::saturating_add);
            self.offer(Argument {
                form: Form::Refutation,
                conclusion: assumption.negated(),
                length,
            });
        }
        let start = self.consequences.len();
        if !matches!(self.reach, Reach::Nishio(_)) {
            self.note_consequences();
        }
        self.trail.retract(frame);
        self.followed[assumption.index()] = Some(start..self.consequences.len());
        Ok(start..self.consequences.len())
    }

    fn note_consequences(&mut self) {
        let start = self.consequences.len();
        for index in 0..self.trail.entries.len() {
            let entry = self.trail.entries[index];
            let (mut premises, mut longest) = (0, 0);
            if self.reach != Reach::Static {
                self.trail.each_premise(entry.fact, |premise| {
                    premises += 1;
                    longest =
                        longest.max(self.consequences[start + self.trail.index_of(premise)].1);
                });
            }
            // Counting is slow, and a bound will do for what is too long to win anyway.
            let is_hopeless = self.best.is_some_and(|best| longest >= best.length);
            let length = match entry.cause {
                _ if self.reach == Reach::Static => entry.depth,
                Cause::Lemma(_) if !is_hopeless => self.trail.length(entry.fact, 0),
                _ if premises > 1 && !is_hopeless => self.trail.length(entry.fact, 0),
                _ => longest.saturating_add(1),
            };
            self.consequences.push((entry.fact, length));
        }
    }

    fn offer(&mut self, argument: Argument) {
        let key = |argument: &Argument| match argument.form {
            Form::EitherWay(_) => (argument.length, 0),
            Form::Cases(group) if self.trail.graph.is_cell(group) => (argument.length, 1),
            Form::Cases(_) => (argument.length, 2),
            Form::Refutation => (argument.length, 3),
        };
        if self.best.is_none_or(|best| key(&argument) < key(&best)) {
            self.best = Some(argument);
        }
    }

    /// Follows the argument's cases again, this time in words.
    fn describe(
        &mut self,
        argument: Argument,
        step: &mut Draft<'_>,
        budget: &mut Budget<'_>,
    ) -> Result<String, Exhausted> {
        let Argument { form, conclusion, .. } = argument;
        let cases = self.cases(form, Some(conclusion));
        let mut lines = Vec::new();
        if let Form::Cases(group) = form {
            lines.push(describe_cases(self.trail.graph, group, step));
        }
        self.trail.narrates = true;
        for (branch, case) in cases.into_iter().enumerate().filter(|&(_, case)| case != conclusion)
        {
            let mut frame = self.trail.assume(case, &self.rules);
            let account =
                match lemmas::follow(&mut self.trail, &mut frame, self.level, u32::MAX, budget)? {
                    Some(contradiction) if form == Form::Refutation => {
                        account::of_contradiction(&mut self.trail, 0, contradiction)
                    }
                    _ => account::of_consequence(&mut self.trail, 0, conclusion),
                };
            lines.push(account.file(branch, step));
            self.trail.retract(frame);
        }
        Ok(lines.join("\n"))
    }
}

fn describe_cases(graph: &Graph<'_>, group: Group, step: &mut Draft<'_>) -> String {
    match graph.meaning(group) {
        Meaning::Cell(cell) => {
            let digits = graph.marks.digits(cell);
            format!("Cell {} is {}.", step.cell(cell, digits), wording::digits(digits, "or"))
        }
        Meaning::Places { unit, digit } => {
            let cells = graph.members(group).map(|node| graph.cell_and_digit(node).0);
            let (unit, cells) = (step.unit(unit), step.cells(cells, bit(digit), "or"));
            format!("In {unit}, {} is in {cells}.", wording::digit(digit))
        }
    }
}
