//! Shapes, boards and puzzles as data.

use grid_core::Grid;
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Board, DigitSet, Puzzle, Shape, Unit};

/// As `HxW`.
impl Serialize for Shape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Shape {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl Serialize for DigitSet<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(self.len()))?;
        self.iter().try_for_each(|digit| list.serialize_element(&digit))?;
        list.end()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Board")]
struct BoardData<Rows> {
    r#box: Shape,
    board: Rows,
}

/// As an object with the keys `box` (the shape) and `board` (a list of rows).
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        BoardData { r#box: self.shape(), board: self.grid() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let data = BoardData::deserialize(deserializer)?;
        Self::from_grid(data.r#box, data.board).map_err(de::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Puzzle")]
struct PuzzleData<Rows, Set> {
    board: Rows,
    row_sets: Vec<Set>,
    col_sets: Vec<Set>,
    reg_sets: Vec<Vec<Set>>,
}

/// As an object with the keys `board`, `row_sets`, `col_sets` and `reg_sets`. The last is laid out
/// like the regions, and so gives the shape.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let sets = |kind: fn(usize) -> Unit| -> Vec<_> {
            (0..).map_while(|index| self.digits_in(kind(index))).collect()
        };
        let across = self.shape().box_height();
        PuzzleData {
            board: self.board().grid(),
            row_sets: sets(Unit::Row),
            col_sets: sets(Unit::Column),
            reg_sets: sets(Unit::Region).chunks(across).map(<[_]>::to_vec).collect(),
        }
        .serialize(serializer)
    }
}

/// Refuses a board that breaks the rules, and sets that disagree with it.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let data = PuzzleData::<Grid<u16>, Vec<u16>>::deserialize(deserializer)?;
        let side = data.board.rows();
        let across = data.reg_sets.first().map_or(0, Vec::len);
        if data.row_sets.len() != side || data.col_sets.len() != side {
            return Err(de::Error::custom(format!(
                "row_sets and col_sets must each hold {side} sets"
            )));
        }
        if across * data.reg_sets.len() != side
            || data.reg_sets.iter().any(|band| band.len() != across)
        {
            return Err(de::Error::custom(format!("reg_sets must be a rectangle of {side} sets")));
        }
        let puzzle = Shape::new(across, data.reg_sets.len())
            .and_then(|shape| Board::from_grid(shape, data.board))
            .and_then(Self::try_from)
            .map_err(de::Error::custom)?;
        let regions = data.reg_sets.into_iter().flatten();
        let listed = data.row_sets.into_iter().chain(data.col_sets).chain(regions);
        disagreement(&puzzle, listed).map_or(Ok(puzzle), |message| Err(de::Error::custom(message)))
    }
}

/// Describes the first digit on which the listed sets and the board disagree.
fn disagreement(puzzle: &Puzzle, listed: impl Iterator<Item = Vec<u16>>) -> Option<String> {
    const MOST_NAMED: usize = 6;
    let mut faults = puzzle.shape().units().zip(listed).filter_map(|(unit, mut listed)| {
        let actual = puzzle.digits_in(unit)?;
        listed.sort_unstable();
        let surplus = listed.iter().find(|&&digit| !actual.contains(digit));
        let lacking = || actual.iter().find(|digit| listed.binary_search(digit).is_err());
        let fault = surplus.map(|&digit| (digit, true)).or_else(|| Some((lacking()?, false)))?;
        Some((fault, unit))
    });
    let (first @ (digit, is_surplus), unit) = faults.next()?;
    let alike = faults.filter(|&(fault, _)| fault == first).map(|(_, unit)| unit);
    let units: Vec<_> =
        [unit].into_iter().chain(alike).take(MOST_NAMED).map(|unit| unit.to_string()).collect();
    let units = units.join(", ");
    Some(if is_surplus {
        format!("the sets list a {digit} that is not on the board, for {units}")
    } else {
        format!("the sets lack a {digit} that is on the board, for {units}")
    })
}
