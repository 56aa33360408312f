//! The native benchmarks: `cargo bench -- [PUZZLE]`, with `GRIDWRIGHT_DATA` naming the data folder.
//! Each prints Markdown tables.

mod hooks;
mod measure;
mod program_steps;
mod queens;
mod reading;
mod sumdoku;
mod sumdoku_baselines;
mod sumdoku_climb;
mod sumgrid;
mod sumgrid_crowded;
mod sumgrid_tempering;
mod sumgrid_uneven;

fn main() {
    let benchmarks: &[(&str, fn())] = &[
        ("sumdoku", sumdoku::run),
        ("sumdoku-climb", sumdoku_climb::run),
        ("sumgrid", sumgrid::run),
        ("sumgrid", sumgrid_crowded::run),
        ("sumgrid", sumgrid_uneven::run),
        ("sumgrid", sumgrid_uneven::run_budget),
        ("sumgrid-many", sumgrid_uneven::run_many),
        ("sumgrid-seeds", sumgrid_uneven::run_seeds),
        ("queens", queens::run),
        ("reading", reading::run),
        ("program-steps", program_steps::run),
        ("hooks", hooks::run),
    ];
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    for (name, run) in benchmarks {
        // The further sum-grid benchmarks take minutes, so they run only when named.
        if (wanted.is_empty() && !name.starts_with("sumgrid-"))
            || wanted.iter().any(|wanted| wanted == name)
        {
            run();
        }
    }
}
