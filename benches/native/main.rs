//! The native benchmarks: `cargo bench -- [PUZZLE]`, with `GRIDWRIGHT_DATA` naming the data folder.
//! Each prints Markdown tables.

mod hooks;
mod measure;
mod queens;
mod sumdoku;
mod sumdoku_baselines;
mod sumdoku_climb;
mod sumgrid;

fn main() {
    let benchmarks: &[(&str, fn())] = &[
        ("sumdoku", sumdoku::run),
        ("sumdoku-climb", sumdoku_climb::run),
        ("sumgrid", sumgrid::run),
        ("queens", queens::run),
        ("hooks", hooks::run),
    ];
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    for (name, run) in benchmarks {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            run();
        }
    }
}
