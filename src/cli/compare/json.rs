//! The comparison as one JSON object. Cases count from 1, as in `check --json`.

use super::results::Case;
use super::{Field, Pairing};
use crate::args::Baseline;
use gridwright::internal::batch::compare::{Difference, FamilyTotal, Standing};
use gridwright::internal::text::json;
use serde_json::{Value, json};

pub fn print(field: &Field) -> String {
    let last = field.last_output();
    let pairings = field.pairings();
    let against = |baseline| {
        let pairing = pairings.iter().find(|pairing| pairing.baseline == baseline);
        pairing.map(|pairing| comparison(field, pairing))
    };
    let cases = 0..field.batch.case_count();
    let report = json!({
        "names": cases.map(|index| field.batch.cases.title(index)).collect::<Value>(),
        "outputs": (0..=last).map(|index| entry(field, index)).collect::<Value>(),
        "ours": entry(field, last + 1),
        "against": {
            "before": against(Baseline::Before),
            "best": against(Baseline::Best),
            "ours": against(Baseline::Ours),
        },
    });
    json(&report) + "\n"
}

fn entry(field: &Field, place: usize) -> Value {
    let results = &field.entries[place];
    let case = |(index, Case { ruling, error }): (usize, &Case)| {
        let relative = field.board.relative(place, index);
        json!({ "case": index + 1, "ruling": ruling, "error": error, "relative": relative })
    };
    let mut entry = totals(field.board.standing(place));
    entry["name"] = json!(results.name);
    entry["cases"] = results.cases.iter().enumerate().map(case).collect();
    entry
}

fn totals(Standing { passed, average, relative }: Standing) -> Value {
    json!({ "accepted": passed, "average": average, "relative": relative })
}

fn comparison(field: &Field, Pairing { other, comparison, .. }: &Pairing) -> Value {
    json!({
        "name": field.entries[*other].name,
        "better": comparison.better,
        "equal": comparison.equal,
        "worse": comparison.worse,
        "median_ratio": comparison.median_ratio,
        "cases": comparison.cases.iter().map(difference).collect::<Value>(),
        "families": comparison.families.iter().map(family).collect::<Value>(),
    })
}

fn difference(case: &Difference) -> Value {
    json!({ "case": case.index + 1, "change": case.change, "difference": case.difference })
}

fn family(family: &FamilyTotal) -> Value {
    json!({
        "name": family.name,
        "better": family.better,
        "equal": family.equal,
        "worse": family.worse,
        "output": totals(family.standing),
        "other": totals(family.other),
    })
}
