//! Limits the wasted edges with a totaliser whose tree follows the geometry of the grid.
//!
//! Each node counts the waste of one rectangle. That lets the solver learn facts such as "with
//! these digits along its side, this corner wastes three", and is what makes the proofs short.

use search_core::sat::{Clauses, Lit};

use super::waste::Waste;

/// A number in unary: entry i must hold if more than i edges are wasted.
type Count = Vec<Lit>;

/// Forbids more than `limit` wasted edges.
pub struct Counter<'a, C> {
    pub clauses: &'a mut C,
    pub limit: usize,
}

impl<C: Clauses> Counter<'_, C> {
    /// Counts `wastes` by halving their bounding box again and again.
    pub fn count(&mut self, wastes: &mut [Waste]) -> Count {
        match wastes {
            [] => Count::new(),
            [only] if self.limit == 0 => {
                self.clauses.add(&[!only.lit]);
                Count::new()
            }
            [only] => vec![only.lit],
            _ => {
                let (first, second) = halve(wastes);
                let (first, second) = (self.count(first), self.count(second));
                self.add(&first, &second)
            }
        }
    }

    /// Counts the `wastes` of a whole grid, and admits only some of each grid's mirror images.
    ///
    /// Reflections permute the four quadrants and keep the cross between them, so one image has
    /// its least wasteful quadrant at the top left. Transposing a square keeps that quadrant and
    /// exchanges the two beside it, so those can be put in order too.
    pub fn count_one_image(&mut self, wastes: &[Waste], is_square: bool) {
        let mut part = |is_in: &dyn Fn([isize; 2]) -> bool| {
            let inside = wastes.iter().filter(|waste| is_in(waste.place.map(isize::signum)));
            self.count(&mut inside.copied().collect::<Vec<_>>())
        };
        let [top_left, top_right, bottom_left, bottom_right] =
            [[-1, -1], [-1, 1], [1, -1], [1, 1]].map(|quadrant| part(&|signs| signs == quadrant));
        let cross = part(&|signs| signs.contains(&0));
        for other in [&top_right, &bottom_left, &bottom_right] {
            self.at_most(&top_left, other);
        }
        if is_square {
            self.at_most(&top_right, &bottom_left);
        }
        let (top, bottom) =
            (self.add(&top_left, &top_right), self.add(&bottom_left, &bottom_right));
        let quadrants = self.add(&top, &bottom);
        self.add(&quadrants, &cross);
    }

    fn at_most(&mut self, smaller: &[Lit], larger: &[Lit]) {
        for (&small, &large) in smaller.iter().zip(larger) {
            self.clauses.add(&[!small, large]);
        }
    }

    fn add(&mut self, first: &[Lit], second: &[Lit]) -> Count {
        let length = self.limit.min(first.len() + second.len());
        let total: Count = (0..length).map(|_| self.clauses.new_lit()).collect();
        let fewer_than = |count: &[Lit], n: usize| n.checked_sub(1).map(|index| !count[index]);
        let mut clause = Vec::new();
        for a in 0..=first.len() {
            for b in usize::from(a == 0)..=second.len().min(self.limit + 1 - a) {
                // One above the limit has no entry in the total, and so is forbidden.
                let reached = total.get(a + b - 1).copied();
                clause.clear();
                clause.extend(
                    [fewer_than(first, a), fewer_than(second, b), reached].iter().flatten(),
                );
                self.clauses.add(&clause);
            }
        }
        for pair in total.windows(2) {
            self.clauses.add(&[!pair[1], pair[0]]);
        }
        total
    }
}

/// Cuts two or more wastes across the longer side of their bounding box.
fn halve(wastes: &mut [Waste]) -> (&mut [Waste], &mut [Waste]) {
    let [rows, columns] = [0, 1].map(|axis| {
        let places = wastes.iter().map(|waste| waste.place[axis]);
        places.fold((isize::MAX, isize::MIN), |(low, high), at| (low.min(at), high.max(at)))
    });
    let (axis, (low, high)) =
        if rows.1 - rows.0 >= columns.1 - columns.0 { (0, rows) } else { (1, columns) };
    wastes.sort_by_key(|waste| waste.place[axis]);
    let middle = if low == high {
        wastes.len() / 2
    } else {
        wastes.partition_point(|waste| 2 * waste.place[axis] <= low + high)
    };
    wastes.split_at_mut(middle)
}
