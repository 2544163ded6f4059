use crate::bench::Bench;

pub fn run(_: &Bench) -> anyhow::Result<()> {
    Ok(())
}
