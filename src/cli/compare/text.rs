//! The comparison for a terminal. The totals come last, where they stay in sight.

use super::results::Case;
use super::table::table;
use super::{Field, Pairing};
use crate::args::Baseline;
use gridwright::internal::batch::compare::{Change, Difference, FamilyTotal};
use gridwright::internal::number::{brief, significant};

/// `shown` is the comparison that is given by case and by family.
pub fn print(field: &Field, shown: Baseline) -> String {
    let pairings = field.pairings();
    let detailed = pairings.iter().find(|pairing| pairing.baseline == shown);
    let tables = [
        detailed.and_then(|pairing| by_case(field, pairing)),
        detailed.and_then(|pairing| by_family(field, pairing)),
        Some(standings(field)),
        Some(tallies(field, &pairings)),
    ];
    tables.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// Worse cases come first. Equal ones are left out unless they have an error to show.
fn by_case(field: &Field, pairing: &Pairing) -> Option<String> {
    let own = &field.entries[field.last_output()];
    let other = &field.entries[pairing.other];
    let row = |case: &Difference| {
        vec![
            field.batch.name(case.index),
            error_or_ruling(own.cases[case.index]),
            error_or_ruling(other.cases[case.index]),
            case.difference.map(signed).unwrap_or_default(),
            change_word(case.change).to_owned(),
            percent(case.relative),
        ]
    };
    let has_news = |case: &&Difference| case.change != Change::Equal || case.difference.is_some();
    let rows = pairing.comparison.cases.iter().filter(has_news).map(row);
    headed(&["case", &own.name, &other.name, "difference", "change", "relative"], rows)
}

fn by_family(field: &Field, pairing: &Pairing) -> Option<String> {
    let row = |family: &FamilyTotal| {
        vec![
            family.name.clone(),
            figure(family.standing.average),
            figure(family.other.average),
            family.better.to_string(),
            family.equal.to_string(),
            family.worse.to_string(),
            percent(family.standing.relative),
        ]
    };
    let own = &field.entries[field.last_output()].name;
    let other = &field.entries[pairing.other].name;
    let heading = ["average by family", own, other, "better", "equal", "worse", "relative"];
    headed(&heading, pairing.comparison.families.iter().map(row))
}

fn standings(field: &Field) -> String {
    let rows = field.entries.iter().enumerate().map(|(index, entry)| {
        let standing = field.board.standing(index);
        let accepted = format!("{} of {}", standing.passed, entry.cases.len());
        vec![entry.name.clone(), accepted, figure(standing.average), percent(standing.relative)]
    });
    headed(&["output", "accepted", "average error", "relative"], rows).unwrap_or_default()
}

fn tallies(field: &Field, pairings: &[Pairing]) -> String {
    let row = |Pairing { baseline, other, comparison }: &Pairing| {
        let name = &field.entries[*other].name;
        let label = match baseline {
            Baseline::Before => format!("the one before, {name}"),
            Baseline::Best => format!("the best other, {name}"),
            Baseline::Ours => name.clone(),
        };
        vec![
            label,
            comparison.better.to_string(),
            comparison.equal.to_string(),
            comparison.worse.to_string(),
            comparison.median_ratio.map(times).unwrap_or_default(),
        ]
    };
    let title = format!("{} against", field.entries[field.last_output()].name);
    let heading = [&title, "better", "equal", "worse", "median error"];
    headed(&heading, pairings.iter().map(row)).unwrap_or_default()
}

/// Without rows there is no table.
fn headed(heading: &[&str], rows: impl Iterator<Item = Vec<String>>) -> Option<String> {
    let heading = heading.iter().map(|&word| word.to_owned()).collect();
    let rows: Vec<_> = std::iter::once(heading).chain(rows).collect();
    (rows.len() > 1).then(|| table(&rows))
}

fn error_or_ruling(case: Case) -> String {
    case.error.map_or_else(|| case.ruling.to_string(), brief)
}

fn change_word(change: Change) -> &'static str {
    match change {
        Change::Worse => "worse",
        Change::Better => "better",
        Change::Equal => "equal",
    }
}

fn figure(value: Option<f64>) -> String {
    value.map(brief).unwrap_or_default()
}

fn signed(value: f64) -> String {
    format!("{}{}", if value > 0.0 { "+" } else { "" }, brief(value))
}

fn times(ratio: f64) -> String {
    significant(ratio, 3) + " times"
}

fn percent(value: Option<f64>) -> String {
    match value {
        Some(value) if value > 0.0 && value < 0.01 => "<0.01%".to_owned(),
        Some(value) => significant(value, 3) + "%",
        None => String::new(),
    }
}
