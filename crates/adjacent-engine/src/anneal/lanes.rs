//! One cell of 64 grids at once, and what a move there does to the digits that cells lack.
//!
//! Each grid has one byte lane. No cell ever needs a 9, so eight bits are enough:
//!
//! ```text
//! digit      1          2          3         …  8          9          off the grid
//! offers     0000_0001  0000_0010  0000_0100    1000_0000  0000_0000  0000_0000
//! needs      0000_0000  0000_0001  0000_0011    0111_1111  1111_1111  0000_0000
//! ```

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

/// How many grids are annealed side by side.
pub const LANES: usize = 64;

/// How far from its cell a move reads: to its partner, the partner's neighbours, and theirs.
pub const REACH: usize = 3;
const SPAN: usize = 2 * REACH + 1;

/// Rows down and columns right.
pub type Step = (isize, isize);

/// The cell that a move is made at.
pub const HERE: Step = (0, 0);

/// One cell of every grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Cell {
    pub offers: [u8; LANES],
    pub needs: [u8; LANES],
}

impl Cell {
    pub const OFF_GRID: Self = Self { offers: [0; LANES], needs: [0; LANES] };

    pub fn digit(&self, lane: usize) -> u8 {
        self.needs[lane].count_ones() as u8 + 1
    }

    pub fn set_digit(&mut self, lane: usize, digit: u8) {
        self.offers[lane] = offer_of(digit);
        self.needs[lane] = offer_of(digit).wrapping_sub(1);
    }

    pub fn fill(&mut self, digit: u8) {
        (0..LANES).for_each(|lane| self.set_digit(lane, digit));
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, offers: u8x64<S>) {
        offers.store_array(&mut self.offers);
        (offers - 1).store_array(&mut self.needs);
    }
}

/// The bit that stands for `digit`.
pub fn offer_of(digit: u8) -> u8 {
    (1u16 << (digit - 1)) as u8
}

/// The cells within reach of one cell. `KING` adds the diagonal neighbours.
///
/// Every step is a constant after inlining, so each method compiles to straight-line code.
pub struct Patch<'a, S, const KING: bool> {
    simd: S,
    rows: [&'a [Cell; SPAN]; SPAN],
}

impl<'a, S: Simd, const KING: bool> Patch<'a, S, KING> {
    /// The patch around `cells[centre]`, which must be [`REACH`] cells from every edge.
    #[inline(always)]
    pub fn new(simd: S, cells: &'a [Cell], stride: usize, centre: usize) -> Self {
        let corner = &cells[centre - REACH * stride - REACH..];
        let row = |row: usize| corner[row * stride..].first_chunk().expect("the grids are padded");
        Self { simd, rows: [row(0), row(1), row(2), row(3), row(4), row(5), row(6)] }
    }

    #[inline(always)]
    fn cell(&self, (down, right): Step) -> &Cell {
        &self.rows[REACH.wrapping_add_signed(down)][REACH.wrapping_add_signed(right)]
    }

    #[inline(always)]
    pub fn offers(&self, at: Step) -> u8x64<S> {
        u8x64::load_array_ref(self.simd, &self.cell(at).offers)
    }

    #[inline(always)]
    pub fn needs(&self, at: Step) -> u8x64<S> {
        u8x64::load_array_ref(self.simd, &self.cell(at).needs)
    }

    /// How many digits the centre lacks.
    #[inline(always)]
    pub fn lacking(&self) -> u8x64<S> {
        (self.needs(HERE) & !self.offered(HERE, HERE)).count_ones()
    }

    /// How many more digits are lacking, modulo 256, once the centre offers `new`.
    #[inline(always)]
    pub fn lacking_after_change(&self, new: u8x64<S>) -> u8x64<S> {
        let old = self.offers(HERE);
        let absent = !self.offered(HERE, HERE);
        ((new - 1) & absent).count_ones() - ((old - 1) & absent).count_ones()
            + self.neighbours_lacking(HERE, HERE, old, new)
    }

    /// How many more digits are lacking, modulo 256, once the centre swaps with its neighbour.
    #[inline(always)]
    pub fn lacking_after_swap(&self, partner: Step) -> u8x64<S> {
        let (mine, theirs) = (self.offers(HERE), self.offers(partner));
        let (i_need, they_need) = ((mine - 1) & !theirs, (theirs - 1) & !mine);
        let (here, there) = (!self.offered(HERE, partner), !self.offered(partner, partner));
        (they_need & here).count_ones() + (i_need & there).count_ones()
            - (i_need & here).count_ones()
            - (they_need & there).count_ones()
            + self.neighbours_lacking(HERE, partner, mine, theirs)
            + self.neighbours_lacking(partner, partner, theirs, mine)
    }

    /// The digits around `at`, leaving out the centre and its `partner`.
    #[inline(always)]
    fn offered(&self, at: Step, partner: Step) -> u8x64<S> {
        let mut offered = u8x64::splat(self.simd, 0);
        each_neighbour::<KING>(
            at,
            #[inline(always)]
            |other| {
                if other != HERE && other != partner {
                    offered |= self.offers(other);
                }
            },
        );
        offered
    }

    /// The change in what the neighbours of `moved` lack when it offers `new` for `old`.
    /// A cell that touches both ends of a swap sees no difference.
    #[inline(always)]
    fn neighbours_lacking(
        &self,
        moved: Step,
        partner: Step,
        old: u8x64<S>,
        new: u8x64<S>,
    ) -> u8x64<S> {
        let mut change = u8x64::splat(self.simd, 0);
        each_neighbour::<KING>(
            moved,
            #[inline(always)]
            |at| {
                if partner == HERE || !(touch::<KING>(at, HERE) && touch::<KING>(at, partner)) {
                    let unmet = self.needs(at) & !self.offered(at, partner);
                    change += (unmet & old).min(1) - (unmet & new).min(1);
                }
            },
        );
        change
    }
}

/// Whether two cells are the same or neighbours.
#[inline(always)]
fn touch<const KING: bool>(a: Step, b: Step) -> bool {
    let (down, right) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
    if KING { down.max(right) <= 1 } else { down + right <= 1 }
}

/// Written out, because the compiler will not unroll two nested loops over the neighbours.
#[inline(always)]
fn each_neighbour<const KING: bool>((row, col): Step, mut visit: impl FnMut(Step)) {
    visit((row - 1, col));
    if KING {
        visit((row - 1, col - 1));
        visit((row - 1, col + 1));
        visit((row + 1, col - 1));
        visit((row + 1, col + 1));
    }
    visit((row + 1, col));
    visit((row, col - 1));
    visit((row, col + 1));
}
