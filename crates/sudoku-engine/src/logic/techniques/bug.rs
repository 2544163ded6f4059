//! The bivalue universal grave: a board where every empty cell has two candidates, and every
//! candidate two places in each unit, has no solution or several.

use super::way_out::{LARGEST_SUBSET, WayOut};
use crate::logic::finding::{Draft, Finding, Rank};
use crate::logic::state::{Marks, bit, bits, count, is_single, lowest};
use crate::logic::{Technique, wording};

pub fn find(marks: &Marks, found: &mut Finding) {
    let Some((cells, extras)) = extra_candidates(marks) else { return };
    let way_out =
        WayOut { marks, cells: &cells, digits: extras.iter().fold(0, |all, some| all | some) };
    let propose = |found: &mut Finding,
                   technique: Technique,
                   surcharge,
                   sequel: &dyn Fn(&mut Draft<'_>) -> String| {
        let rank = Rank { rating: technique.base_rating().plus(surcharge), tie_break: 0 };
        found.propose(marks, technique, rank, |step| {
            let candidates = cells.iter().zip(&extras).map(|(&cell, &digits)| {
                format!("{} in {}", wording::digits(digits, "and"), step.cell(cell, digits))
            });
            let text = format!(
                "Without {}, each empty cell would have two candidates and each candidate two places \
                 in every unit, which never gives just one solution; hence {}. {}",
                wording::list(candidates, "and"),
                way_out.describe(step),
                sequel(step)
            );
            text.trim_end().to_owned()
        });
    };
    if let [cell] = cells[..] {
        found.eliminate_digits(cell, marks.digits(cell) & !way_out.digits);
        return propose(found, Technique::Bug1, 0, &|_| String::new());
    }
    way_out.eliminate_lone_digit(found);
    propose(found, Technique::Bug2, 0, &|_| String::new());
    for (unit, _) in way_out.shared_units().filter(|_| cells.len() == 2) {
        let common = marks.digits(cells[0]) & marks.digits(cells[1]) & !way_out.digits;
        if is_single(common) {
            for (&cell, extras) in cells.iter().zip(&extras) {
                found.eliminate_digits(cell, marks.digits(cell) & !(extras | common));
            }
            propose(found, Technique::Bug4, 0, &|step| {
                let (digit, unit) = (wording::digit(lowest(common)), step.unit(unit));
                format!("The other of those two is {digit}, which fits nowhere else in {unit}.")
            });
        }
    }
    for size in 2..=LARGEST_SUBSET {
        if let Some(subset) =
            way_out.shared_units().find_map(|shared| way_out.naked_subset(shared, size, found))
        {
            propose(found, Technique::Bug3, size - 2, &|step| subset.describe(marks, step));
        }
    }
}

/// The cells, and the digits in each, without which the board would be a grave.
fn extra_candidates(marks: &Marks) -> Option<(Vec<usize>, Vec<u64>)> {
    let geometry = &marks.geometry;
    let (mut cells, mut extras) = (Vec::new(), Vec::new());
    for cell in geometry.cells().filter(|&cell| count(marks.digits(cell)) > 2) {
        let is_crowded = |&digit: &usize| {
            geometry.units_of(cell).iter().all(|&unit| count(marks.places(unit, digit)) > 2)
        };
        let crowded: u64 = bits(marks.digits(cell)).filter(is_crowded).map(bit).sum();
        if count(marks.digits(cell) ^ crowded) != 2 {
            return None;
        }
        cells.push(cell);
        extras.push(crowded);
    }
    let is_paired = |unit: usize, digit: usize| {
        let is_extra =
            |cell| cells.binary_search(&cell).is_ok_and(|at| extras[at] & bit(digit) != 0);
        let places = marks.places(unit, digit);
        places == 0 || geometry.cells_in(unit, places).filter(|&cell| !is_extra(cell)).count() == 2
    };
    let is_grave =
        (0..3 * geometry.side).all(|unit| (0..geometry.side).all(|digit| is_paired(unit, digit)));
    (is_grave && !cells.is_empty()).then_some((cells, extras))
}
