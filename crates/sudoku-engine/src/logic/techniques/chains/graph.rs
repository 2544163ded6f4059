use crate::logic::Candidate;
use crate::logic::state::{KINDS, Marks, bits, count};

/// A candidate's number. They run in reading order.
pub type Node = usize;

/// The number of a set of candidates of which exactly one is true: first the digits of each cell,
/// then the places of each digit in each unit.
pub type Group = usize;

/// What a group is made of.
pub enum Meaning {
    Cell(usize),
    Places { unit: usize, digit: usize },
}

/// The candidates of a board and the groups that tie them together.
pub struct Graph<'m> {
    pub marks: &'m Marks,
    /// For each node its cell, box, row and column group.
    groups: Vec<[u16; 4]>,
    /// Where each group's part of `members` starts.
    starts: Vec<u32>,
    members: Vec<u32>,
    first_unit_group: Group,
}

impl<'m> Graph<'m> {
    pub fn new(marks: &'m Marks) -> Self {
        let geometry = &marks.geometry;
        let first_unit_group = geometry.side * geometry.stride;
        // Each entry starts as the end of its group, and is counted down as the group fills.
        let mut starts = Vec::with_capacity(first_unit_group + 3 * geometry.shape.cells() + 1);
        let mut total = 0;
        for masks in marks.all_masks() {
            starts.extend(masks.iter().map(|&mask| {
                total += count(mask) as u32;
                total
            }));
        }
        starts.push(total);
        let mut groups = Vec::with_capacity(total as usize / 4);
        for cell in geometry.cells() {
            let [a, b, c] =
                KINDS.map(|kind| first_unit_group + geometry.unit_of(cell, kind) * geometry.side);
            groups.extend(
                bits(marks.digits(cell))
                    .map(|d| [cell, a + d, b + d, c + d].map(|group| group as u16)),
            );
        }
        let mut members = vec![0; total as usize];
        for (node, groups) in groups.iter().enumerate().rev() {
            for &group in groups {
                let start = &mut starts[usize::from(group)];
                *start -= 1;
                members[*start as usize] = node as u32;
            }
        }
        Self { marks, groups, starts, members, first_unit_group }
    }

    #[inline]
    pub fn nodes(&self) -> std::ops::Range<Node> {
        0..self.groups.len()
    }

    #[inline]
    pub fn groups(&self) -> std::ops::Range<Group> {
        0..self.starts.len() - 1
    }

    /// A node's cell, box, row and column group.
    #[inline]
    pub fn groups_of(&self, node: Node) -> [Group; 4] {
        self.groups[node].map(Group::from)
    }

    #[inline]
    pub fn members(&self, group: Group) -> impl Iterator<Item = Node> + Clone {
        let range = self.starts[group] as usize..self.starts[group + 1] as usize;
        self.members[range].iter().map(|&node| node as Node)
    }

    #[inline]
    pub fn size(&self, group: Group) -> usize {
        (self.starts[group + 1] - self.starts[group]) as usize
    }

    #[inline]
    pub fn is_cell(&self, group: Group) -> bool {
        group < self.first_unit_group
    }

    pub fn meaning(&self, group: Group) -> Meaning {
        let side = self.marks.geometry.side;
        match group.checked_sub(self.first_unit_group) {
            Some(index) => Meaning::Places { unit: index / side, digit: index % side },
            None => Meaning::Cell(group),
        }
    }

    pub fn cell_and_digit(&self, node: Node) -> (usize, usize) {
        let [cell, in_box, ..] = self.groups_of(node);
        (cell, (in_box - self.first_unit_group) % self.marks.geometry.side)
    }

    pub fn candidate(&self, node: Node) -> Candidate {
        let (cell, digit) = self.cell_and_digit(node);
        self.marks.geometry.candidate(cell, digit)
    }
}
