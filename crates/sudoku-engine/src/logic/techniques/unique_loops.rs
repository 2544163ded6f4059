//! Unique rectangles and loops: empty cells that meet each of their units twice, so that two digits
//! could alternate round them. If those two filled the cells they could be swapped, giving a second
//! solution.

use super::combinations;
use super::way_out::{LARGEST_SUBSET, WayOut, describe_confined};
use crate::MAX_SIDE;
use crate::logic::finding::{Draft, Finding, Flow, Rank};
use crate::logic::state::{KINDS, Marks, bit, bits, count, is_single, lowest};
use crate::logic::{Rating, Technique, wording};

const LONGEST: usize = 16;

const RECTANGLES: [Technique; 4] = [
    Technique::UniqueRectangle1,
    Technique::UniqueRectangle2,
    Technique::UniqueRectangle3,
    Technique::UniqueRectangle4,
];
const LOOPS: [Technique; 4] = [
    Technique::UniqueLoop1,
    Technique::UniqueLoop2,
    Technique::UniqueLoop3,
    Technique::UniqueLoop4,
];

/// Finds the easiest deduction from a rectangle or loop, and of those the lowest type.
pub fn find(marks: &Marks, found: &mut Finding) {
    let mut search = Loop { marks, pair: 0, cells: Vec::new(), exits: Vec::new() };
    for start in marks.geometry.cells().filter(|&cell| count(marks.digits(cell)) == 2) {
        search.pair = marks.digits(start);
        search.add(start, 0, [[0; 3]; 2], 0, found);
    }
}

/// For each of the two alternating colours and each kind of unit, the units that it has met.
type Met = [[u64; 3]; 2];

struct Loop<'m> {
    marks: &'m Marks,
    pair: u64,
    cells: Vec<usize>,
    /// The cells that have digits besides the pair.
    exits: Vec<usize>,
}

impl Loop<'_> {
    fn add(&mut self, cell: usize, colour: usize, mut met: Met, extras: u64, found: &mut Finding) {
        let geometry = &self.marks.geometry;
        for kind in KINDS {
            let unit = bit(geometry.unit_of(cell, kind) - geometry.units(kind).start);
            if met[colour][kind] & unit != 0 {
                return;
            }
            met[colour][kind] |= unit;
        }
        let own_extras = self.marks.digits(cell) & !self.pair;
        let (exits, extras) = (self.exits.len(), extras | own_extras);
        // A loop is found from the first of its plain cells. Three exits must share one digit.
        let is_hopeless = match own_extras {
            0 => self.cells.first().is_some_and(|&start| cell < start),
            _ => exits >= 2 && !is_single(extras),
        };
        if is_hopeless || self.cells.contains(&cell) {
            return;
        }
        self.cells.push(cell);
        self.exits.extend((own_extras != 0).then_some(cell));
        self.grow(met, extras, found);
        self.exits.truncate(exits);
        self.cells.pop();
    }

    /// Gives a partner to the first unit that only one colour has met.
    fn grow(&mut self, met: Met, extras: u64, found: &mut Finding) {
        let marks = self.marks;
        let Some(kind) = KINDS.into_iter().find(|&kind| met[0][kind] != met[1][kind]) else {
            return self.report(extras, found);
        };
        if self.cells.len() < LONGEST {
            let index = lowest(met[0][kind] ^ met[1][kind]);
            let (unit, colour) =
                (marks.geometry.units(kind).start + index, (met[0][kind] >> index & 1) as usize);
            let places =
                bits(self.pair).fold(u64::MAX, |places, digit| places & marks.places(unit, digit));
            for cell in marks.geometry.cells_in(unit, places) {
                self.add(cell, colour, met, extras, found);
            }
        }
    }

    fn report(&self, extras: u64, found: &mut Finding) {
        let marks = self.marks;
        let way_out = WayOut { marks, cells: &self.exits, digits: extras };
        match self.exits[..] {
            [] => return,
            [exit] => {
                found.eliminate_digits(exit, self.pair);
                return self.propose(found, 1, 0, &way_out, |_| String::new());
            }
            _ => way_out.eliminate_lone_digit(found),
        }
        self.propose(found, 2, 0, &way_out, |_| String::new());
        if self.exits.len() > 2 {
            return;
        }
        self.report_confined_digit(&way_out, found);
        // The scale rates a loop by the first subset in this order, even if a later one is easier.
        for size in (2..=LARGEST_SUBSET).filter(|_| !is_single(extras)) {
            for shared in way_out.shared_units() {
                if let Some(subset) = way_out.naked_subset(shared, size, found) {
                    return self.propose(found, 3, size - 1, &way_out, |step| {
                        subset.describe(marks, step)
                    });
                }
                if self.report_hidden_subset(shared, size, &way_out, found).is_break() {
                    return;
                }
            }
        }
    }

    /// Type 4: if one of the pair must be in the two exits, the other cannot be.
    fn report_confined_digit(&self, way_out: &WayOut<'_>, found: &mut Finding) {
        for (unit, own) in way_out.shared_units() {
            for digit in bits(self.pair).filter(|&digit| self.marks.places(unit, digit) == own) {
                found.eliminate(self.exits.iter().copied(), lowest(self.pair ^ bit(digit)));
                self.propose(found, 4, 0, way_out, |step| describe_confined(digit, unit, step));
            }
        }
    }

    /// Type 3, hidden: the two exits have room for only one of the pair, and so count as one place.
    fn report_hidden_subset(
        &self,
        (unit, own): (usize, u64),
        size: usize,
        way_out: &WayOut<'_>,
        found: &mut Finding,
    ) -> Flow {
        let marks = self.marks;
        let by_digit = &mut [0; MAX_SIDE][..marks.geometry.side];
        by_digit.copy_from_slice(marks.places_by_digit(unit));
        bits(way_out.digits).for_each(|digit| by_digit[digit] = 0);
        bits(self.pair).for_each(|digit| by_digit[digit] ^= bit(lowest(own)));
        combinations::each(by_digit, size, size, |digits, places| {
            let cells = marks.geometry.cells_in(unit, places & !own);
            for cell in cells.clone().filter(|_| digits & self.pair == self.pair) {
                found.eliminate_digits(cell, marks.digits(cell) & !digits);
            }
            if found.pending() == 0 {
                return Flow::Continue(());
            }
            self.propose(found, 3, size - 2, way_out, |step| {
                let (unit, cells) = (step.unit(unit), step.cells(cells, digits, "and"));
                let digits = wording::digits(digits, "and");
                format!("In {unit}, {digits} then fill the other of those two, with {cells}.")
            });
            Flow::Break(())
        })
    }

    fn propose(
        &self,
        found: &mut Finding,
        type_number: usize,
        surcharge: usize,
        way_out: &WayOut<'_>,
        sequel: impl FnOnce(&mut Draft<'_>) -> String,
    ) {
        let (techniques, rating) = match self.cells.len() {
            4 => (RECTANGLES, Rating(45)),
            6 => (LOOPS, Rating(46)),
            8 => (LOOPS, Rating(47)),
            _ => (LOOPS, Rating(50)),
        };
        let rank = Rank { rating: rating.plus(surcharge), tie_break: type_number as i64 };
        found.propose(self.marks, techniques[type_number - 1], rank, |step| {
            let mut cells = self.cells.clone();
            cells.sort_unstable();
            let (cells, pair) =
                (step.cells(cells, self.pair, "and"), wording::digits(self.pair, "and"));
            let threat =
                format!("If {pair} filled {cells}, they could be swapped for a second solution");
            way_out.describe(&threat, sequel, step)
        });
    }
}
