//! The order of the techniques, and the solver that climbs it.

use super::finding::{Effect, Finding};
use super::state::{CellSet, Changes, Classic, Geometry, Marks, Planes, Wide};
use super::techniques::chains::forcing::{self, Reach};
use super::techniques::chains::linear;
use super::techniques::singles::Wholesale;
use super::techniques::templates::Screen;
use super::techniques::{
    Task, bug, exclusion, fish, locked, single_digit, singles, subsets, unique_loops, wings,
};
use super::{Candidate, Difficulty, Rating, Step, Technique};
use crate::{Budget, Exhausted, Shape};

#[derive(Clone, Copy)]
enum Family {
    HiddenSingles,
    NakedSingles,
    Locked,
    DirectSubsets,
    NakedSubsets,
    HiddenSubsets,
    Fish,
    StrongLinks,
    Wings,
    UniqueLoops,
    Bug,
    Exclusion,
    Chains,
    SingleDigitForcing,
    Forcing(Reach),
    NestedForcing,
}

/// Each search in turn: the easiest thing that it finds, its family, and the size of its pattern
/// where that varies. The base ratings ascend.
const LADDER: [(Technique, Family, usize); 35] = {
    use {Family::*, Technique::*};
    [
        (LastCell, HiddenSingles, 0),
        (DirectPointing, Locked, 0),
        (DirectClaiming, Locked, 0),
        (DirectHiddenPair, DirectSubsets, 2),
        (NakedSingle, NakedSingles, 0),
        (DirectHiddenTriple, DirectSubsets, 3),
        (Pointing, Locked, 0),
        (Claiming, Locked, 0),
        (NakedPair, NakedSubsets, 2),
        (XWing, Fish, 2),
        (HiddenPair, HiddenSubsets, 2),
        (NakedTriple, NakedSubsets, 3),
        (Swordfish, Fish, 3),
        (HiddenTriple, HiddenSubsets, 3),
        (Skyscraper, StrongLinks, 2),
        (XyWing, Wings, 2),
        (UniqueRectangle1, UniqueLoops, 0),
        (NakedQuad, NakedSubsets, 4),
        (Jellyfish, Fish, 4),
        (HiddenQuad, HiddenSubsets, 4),
        (ThreeStrongLinks, StrongLinks, 3),
        (WxyzWing, Wings, 3),
        (Bug1, Bug, 0),
        (FourStrongLinks, StrongLinks, 4),
        (VwxyzWing, Wings, 4),
        (AlignedPair, Exclusion, 2),
        (UvwxyzWing, Wings, 5),
        (XChain, Chains, 0),
        (TuvwxyzWing, Wings, 6),
        (AlignedTriple, Exclusion, 3),
        (Nishio, SingleDigitForcing, 0),
        (CellForcingChains, Forcing(Reach::Static), 0),
        (DynamicForcingChains, Forcing(Reach::Dynamic(0)), 0),
        (DynamicForcingChainsPlus, Forcing(Reach::Dynamic(1)), 0),
        (NestedForcingChains, NestedForcing, 0),
    ]
};

/// The hardest rating that rests on no assumption of a unique solution.
pub const WITHOUT_UNIQUENESS: Rating = Technique::XyzWing.base_rating();

/// A puzzle being solved by logic, whatever its size. One unit of effort is one technique tried,
/// or one assumption followed.
pub trait Solver: Send {
    fn shape(&self) -> Shape;

    /// Starts on a board, a byte a cell. Returns false if its digits clash.
    fn load(&mut self, values: &[u8]) -> bool;

    fn eliminate(&mut self, candidate: Candidate);

    /// Solves as far as steps up to `ceiling` go, and gives the difficulty if that fills the board.
    /// It can be called again with a higher ceiling, provided this one was no more than 4.4.
    fn rate(
        &mut self,
        ceiling: Rating,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Difficulty>, Exhausted>;

    /// Takes the easiest step, unless the board is full.
    fn step(&mut self, budget: &mut Budget<'_>) -> Result<Option<Step>, Exhausted>;
}

/// A solver for a shape of side 64 or less.
pub fn solver_for(shape: Shape) -> Box<dyn Solver> {
    match shape.side() {
        _ if shape == Shape::CLASSIC => Box::new(Climber::<Classic>::new(shape)),
        ..=16 => Box::new(Climber::<Wide<16, 4>>::new(shape)),
        17..=32 => Box::new(Climber::<Wide<32, 16>>::new(shape)),
        _ => Box::new(Climber::<Wide<64, 64>>::new(shape)),
    }
}

pub struct Climber<C> {
    planes: Planes<C>,
    marks: Marks,
    singles: Wholesale<C>,
    screen: Screen<C>,
    found: Finding,
    hardest: Difficulty,
    /// What each update of the marks changed.
    history: Vec<Changes>,
    /// For each rung, the length of the history when it last had nothing more to give.
    cleared: [usize; LADDER.len()],
}

impl<C: CellSet> Climber<C> {
    pub fn new(shape: Shape) -> Self {
        let geometry = Geometry::new(shape, C::STRIDE);
        Self {
            planes: Planes::new(&geometry),
            singles: Wholesale::new(geometry.side),
            screen: Screen::new(geometry.side),
            marks: Marks::new(geometry),
            found: Finding::default(),
            hardest: Difficulty::default(),
            history: Vec::new(),
            cleared: [0; LADDER.len()],
        }
    }

    /// Applies what the first of `rungs` to find anything finds.
    #[inline]
    fn climb(
        &mut self,
        rungs: impl Iterator<Item = usize>,
        budget: &mut Budget<'_>,
    ) -> Result<Option<(Technique, Rating)>, Exhausted> {
        if self.history.is_empty() {
            self.marks.clear();
            self.cleared.fill(0);
        }
        self.history.push(self.marks.follow(&mut self.planes));
        self.found.clear();
        for rung in rungs {
            budget.spend(1)?;
            self.search(rung, budget)?;
            let best = self.found.best();
            if best.is_none() || self.found.is_exhaustive {
                self.cleared[rung] = self.history.len();
            }
            if best.is_some() {
                self.apply();
                return Ok(best);
            }
        }
        Ok(None)
    }

    fn search(&mut self, rung: usize, budget: &mut Budget<'_>) -> Result<(), Exhausted> {
        let Self { planes, marks, screen, found, history, cleared, .. } = self;
        let (technique, family, size) = LADDER[rung];
        let changes = &history[cleared[rung]..].iter().fold(Changes::default(), Changes::merge);
        let task = Task { marks, changes, technique, size };
        match family {
            Family::HiddenSingles => singles::hidden(marks, found),
            Family::NakedSingles => _ = singles::naked(marks, found),
            Family::Locked => _ = locked::find(planes, task, found),
            Family::DirectSubsets => _ = subsets::direct(task, found),
            Family::NakedSubsets => _ = subsets::naked(task, found),
            Family::HiddenSubsets => _ = subsets::hidden(task, found),
            Family::Fish => _ = fish::find(task, found),
            Family::StrongLinks => single_digit::find(planes, screen, task, found),
            Family::Wings => wings::find(planes, task, found, budget)?,
            Family::UniqueLoops => unique_loops::find(marks, found),
            Family::Bug => bug::find(marks, found),
            Family::Exclusion => exclusion::find(planes, task, found, budget)?,
            Family::Chains => linear::find(marks, found, budget)?,
            Family::SingleDigitForcing => {
                let reach = Reach::Nishio(screen.doubtful_digits(planes, marks));
                forcing::find(marks, reach, found, budget)?;
            }
            Family::Forcing(reach) => forcing::find(marks, reach, found, budget)?,
            Family::NestedForcing => {
                for level in 2.. {
                    forcing::find(marks, Reach::Dynamic(level), found, budget)?;
                    if found.best().is_some() {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    fn apply(&mut self) {
        for &Effect { cell, digit, is_placement } in self.found.effects() {
            if is_placement {
                self.planes.place(digit, C::of([cell]));
            } else {
                self.planes.eliminate(digit, C::of([cell]));
            }
        }
    }
}

/// The rungs up to `ceiling` for a rating that has reached `level`. Singles are placed wholesale,
/// and a direct form is covered by the plain form and a single. Locked candidates are so cheap that
/// they go first as soon as they cannot raise the rating.
fn rungs_for_rating(level: Rating, ceiling: Rating) -> impl Iterator<Item = usize> {
    use Technique::*;
    let is_reached = move |technique: Technique| level >= technique.base_rating();
    let is_early = move |rung| matches!(rung, Pointing | Claiming) && is_reached(rung);
    let is_covered = move |rung| match rung {
        LastCell => true,
        NakedSingle => is_reached(NakedSingle),
        DirectPointing => is_reached(Pointing),
        DirectClaiming => is_reached(Claiming),
        DirectHiddenPair => is_reached(HiddenPair),
        DirectHiddenTriple => is_reached(HiddenTriple),
        _ => false,
    };
    let up_to = |limit: Rating| {
        (0..LADDER.len()).take_while(move |&rung| LADDER[rung].0.base_rating() <= limit)
    };
    let early = up_to(Claiming.base_rating()).filter(move |&rung| is_early(LADDER[rung].0));
    early.chain(
        up_to(ceiling)
            .filter(move |&rung| !is_early(LADDER[rung].0) && !is_covered(LADDER[rung].0)),
    )
}

impl<C: CellSet> Solver for Climber<C> {
    fn shape(&self) -> Shape {
        self.marks.geometry.shape
    }

    fn load(&mut self, values: &[u8]) -> bool {
        self.hardest = Difficulty::default();
        self.history.clear();
        self.planes.load(values)
    }

    fn eliminate(&mut self, Candidate { position, digit }: Candidate) {
        self.planes
            .eliminate(usize::from(digit - 1), C::of([self.marks.geometry.cell_at(position)]));
    }

    fn rate(
        &mut self,
        ceiling: Rating,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Difficulty>, Exhausted> {
        self.found.explains = false;
        loop {
            self.singles.place_all(&mut self.planes, &mut self.hardest, ceiling);
            if self.planes.open().is_empty() {
                return Ok(Some(self.hardest));
            }
            if ceiling < Technique::DirectPointing.base_rating() {
                return Ok(None);
            }
            match self.climb(rungs_for_rating(self.hardest.rating, ceiling), budget)? {
                Some((technique, rating)) if rating <= ceiling => {
                    self.hardest.raise(technique, rating)
                }
                _ => return Ok(None),
            }
        }
    }

    fn step(&mut self, budget: &mut Budget<'_>) -> Result<Option<Step>, Exhausted> {
        self.found.explains = true;
        if !self.planes.open().is_empty() {
            self.climb(0..LADDER.len(), budget)?;
        }
        Ok(self.found.step.take())
    }
}
