//! The order of the techniques, and the solver that climbs it.

use super::finding::{Effect, Finding, Flow};
use super::state::{CellSet, Changes, Classic, Geometry, Marks, Planes, Wide};
use super::techniques::chains::forcing::{self, Reach};
use super::techniques::chains::linear;
use super::techniques::templates::Screen;
use super::techniques::{
    bug, exclusion, fish, locked, single_digit, singles, subsets, unique_loops, wings,
};
use super::{Candidate, Difficulty, Rating, Step, Technique};
use crate::{Budget, Exhausted, Shape};

/// One search for each rung, named for the easiest thing that it finds. Their base ratings ascend.
const LADDER: [Technique; 35] = {
    use Technique::*;
    [
        LastCell,
        DirectPointing,
        DirectClaiming,
        DirectHiddenPair,
        NakedSingle,
        DirectHiddenTriple,
        Pointing,
        Claiming,
        NakedPair,
        XWing,
        HiddenPair,
        NakedTriple,
        Swordfish,
        HiddenTriple,
        Skyscraper,
        XyWing,
        UniqueRectangle1,
        NakedQuad,
        Jellyfish,
        HiddenQuad,
        ThreeStrongLinks,
        WxyzWing,
        Bug1,
        FourStrongLinks,
        VwxyzWing,
        AlignedPair,
        UvwxyzWing,
        XChain,
        TuvwxyzWing,
        AlignedTriple,
        Nishio,
        CellForcingChains,
        DynamicForcingChains,
        DynamicForcingChainsPlus,
        NestedForcingChains,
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
            screen: Screen::new(geometry.side),
            marks: Marks::new(geometry),
            found: Finding::default(),
            hardest: Difficulty::default(),
            history: Vec::new(),
            cleared: [0; LADDER.len()],
        }
    }

    /// Applies what the first rung up to `ceiling` finds, passing over those that are `needless`.
    #[inline]
    fn climb(
        &mut self,
        ceiling: Rating,
        is_needless: impl Fn(Technique) -> bool,
        budget: &mut Budget<'_>,
    ) -> Result<Option<(Technique, Rating)>, Exhausted> {
        if self.history.is_empty() {
            self.marks.clear();
            self.cleared.fill(0);
        }
        self.history.push(self.marks.follow(&mut self.planes));
        self.found.clear();
        for (index, &rung) in
            LADDER.iter().enumerate().take_while(|(_, rung)| rung.base_rating() <= ceiling)
        {
            if is_needless(rung) {
                continue;
            }
            budget.spend(1)?;
            let changes =
                self.history[self.cleared[index]..].iter().fold(Changes::default(), Changes::merge);
            self.search(rung, &changes, budget)?;
            if let Some(best) = self.found.best() {
                self.apply();
                return Ok(Some(best));
            }
            self.cleared[index] = self.history.len();
        }
        Ok(None)
    }

    fn search(
        &mut self,
        rung: Technique,
        changes: &Changes,
        budget: &mut Budget<'_>,
    ) -> Result<(), Exhausted> {
        use Technique::*;
        let Self { planes, marks, screen, found, .. } = self;
        let done = |_: Flow| ();
        match rung {
            LastCell => singles::hidden(marks, found),
            NakedSingle => done(singles::naked(marks, found)),
            DirectPointing | DirectClaiming | Pointing | Claiming => {
                done(locked::find(planes, marks, changes, rung, found))
            }
            DirectHiddenPair => done(subsets::direct(marks, changes, rung, 2, found)),
            DirectHiddenTriple => done(subsets::direct(marks, changes, rung, 3, found)),
            NakedPair => done(subsets::naked(marks, changes, rung, 2, found)),
            NakedTriple => done(subsets::naked(marks, changes, rung, 3, found)),
            NakedQuad => done(subsets::naked(marks, changes, rung, 4, found)),
            HiddenPair => done(subsets::hidden(marks, changes, rung, 2, found)),
            HiddenTriple => done(subsets::hidden(marks, changes, rung, 3, found)),
            HiddenQuad => done(subsets::hidden(marks, changes, rung, 4, found)),
            XWing => done(fish::find(marks, changes, rung, 2, found)),
            Swordfish => done(fish::find(marks, changes, rung, 3, found)),
            Jellyfish => done(fish::find(marks, changes, rung, 4, found)),
            Skyscraper => single_digit::find(planes, marks, screen, changes, 2, found),
            ThreeStrongLinks => single_digit::find(planes, marks, screen, changes, 3, found),
            FourStrongLinks => single_digit::find(planes, marks, screen, changes, 4, found),
            XyWing => wings::find(planes, marks, 2, found, budget)?,
            WxyzWing => wings::find(planes, marks, 3, found, budget)?,
            VwxyzWing => wings::find(planes, marks, 4, found, budget)?,
            UvwxyzWing => wings::find(planes, marks, 5, found, budget)?,
            TuvwxyzWing => wings::find(planes, marks, 6, found, budget)?,
            UniqueRectangle1 => unique_loops::find(marks, found),
            Bug1 => bug::find(marks, found),
            AlignedPair | AlignedTriple => exclusion::find(planes, marks, rung, found, budget)?,
            XChain => linear::find(marks, found, budget)?,
            Nishio => forcing::find(marks, Reach::Nishio, found, budget)?,
            CellForcingChains => forcing::find(marks, Reach::Static, found, budget)?,
            DynamicForcingChains => forcing::find(marks, Reach::Dynamic(0), found, budget)?,
            DynamicForcingChainsPlus => forcing::find(marks, Reach::Dynamic(1), found, budget)?,
            _ => {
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

/// Whether a rating that has reached `level` loses nothing by passing over a rung: singles are
/// placed wholesale, and a direct form is covered by the plain form and a single.
fn is_covered(rung: Technique, level: Rating) -> bool {
    let by = match rung {
        Technique::LastCell => return true,
        Technique::NakedSingle => Technique::NakedSingle,
        Technique::DirectPointing => Technique::Pointing,
        Technique::DirectClaiming => Technique::Claiming,
        Technique::DirectHiddenPair => Technique::HiddenPair,
        Technique::DirectHiddenTriple => Technique::HiddenTriple,
        _ => return false,
    };
    level >= by.base_rating()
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
            singles::place_all(&mut self.planes, &mut self.hardest, ceiling);
            if self.planes.open().is_empty() {
                return Ok(Some(self.hardest));
            }
            if ceiling < Technique::DirectPointing.base_rating() {
                return Ok(None);
            }
            let level = self.hardest.rating;
            match self.climb(ceiling, |rung| is_covered(rung, level), budget)? {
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
            self.climb(Rating::MAX, |_| false, budget)?;
        }
        Ok(self.found.step.take())
    }
}
