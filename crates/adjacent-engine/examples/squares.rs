//! Finds and proves the best sums of small squares.

use adjacent_engine::{Budget, Neighbourhood, Problem, Search};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for side in 1..=8 {
        let mut search = Search::new(Problem::new(side, side, Neighbourhood::King)?, 1);
        search.run(1, &mut Budget::unlimited())?;
        search.prove(&mut Budget::unlimited())?;
        println!("{side} × {side}: {}", search.best().sum());
    }
    Ok(())
}
