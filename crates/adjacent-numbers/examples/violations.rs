//! Lists the cells that break the rule in each neighbourhood.

use adjacent_numbers::{Grid, Neighbourhood, Violation, sum, violations};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let grid = Grid::from_digits("424313424", 3)?;
    println!("sum {}", sum(&grid));
    for neighbourhood in Neighbourhood::ALL {
        for Violation { position, value, missing } in violations(&grid, neighbourhood)? {
            println!("{neighbourhood}: the {value} at {position} lacks {missing}");
        }
    }
    Ok(())
}
