//! What the page asks about a Sumdoku.

use gridwright::Level;
use gridwright::internal::rng::Rng;
use gridwright::internal::slicing::finish;
use gridwright::internal::sumdoku::Puzzle;
use gridwright::internal::sumdoku::data::SumdokuData;
use gridwright::internal::sumdoku::generate::generate_level;
use gridwright::internal::sumdoku::play::page::{
    SumdokuPosition, SumdokuSurveyReport, Survey, study,
};
use gridwright::internal::sumdoku::solver::engine;

/// A position whose first edges are `glyphs`, and whose first cells hold `entered`.
fn position(glyphs: &str, entered: &[u8]) -> SumdokuPosition {
    SumdokuPosition {
        puzzle: SumdokuData { glyphs: format!("{glyphs:.<108}"), digits: vec![vec![0; 9]; 9] },
        entered: entered.iter().copied().chain([0; 81]).take(81).collect(),
        marks: vec![0; 81],
    }
}

fn surveyed(puzzle: &SumdokuData) -> SumdokuSurveyReport {
    let mut survey = Survey::new(puzzle).unwrap();
    while !survey.advance(0.001) {}
    survey.report().clone()
}

#[test]
fn a_study_shows_what_a_neighbour_may_be() {
    let study = study(&position("<>", &[4])).unwrap();
    // Beside a 4 across `<`: 1, 2, 3 or 5. The `>` on its other side rules out 1.
    assert_eq!(study.partners[0], (0b1000, 0b1_0110));
    assert_eq!(study.partners[1].1, 0b1_1110_0000);
    assert!(study.conflicts.is_empty() && !study.solved);
}

#[test]
fn a_full_grid_is_solved_only_without_conflicts() {
    let grid = engine::solutions(&Puzzle::BLANK).nth(5).unwrap();
    assert!(study(&position("<", &grid)).unwrap().solved);
    let broken = study(&position(">", &grid)).unwrap();
    assert_eq!((broken.solved, broken.conflicts[0].edge), (false, Some(0)));
    assert_eq!(broken.conflicts[0].sentence, "R1C1 + R1C2 is 3, but must be above 10");
}

#[test]
fn malformed_requests_are_refused() {
    let good = position("", &[]);
    let short = SumdokuPosition { marks: vec![0; 80], ..good.clone() };
    let wide = SumdokuPosition { marks: vec![512; 81], ..good.clone() };
    for bad in [short, wide, position("", &[10]), position("x", &[])] {
        assert!(study(&bad).is_err() && bad.validate().is_err());
    }
}

#[test]
fn a_survey_grades_counts_or_blames() {
    for level in [Level::Easy, Level::Expert] {
        let puzzle = finish(generate_level(level, &mut Rng::new(1)));
        let report = surveyed(&SumdokuData::from(&puzzle));
        assert_eq!((report.count, report.exact, report.level), (1, true, Some(level)));
    }
    let open = surveyed(&position("<", &[]).puzzle);
    assert_eq!((open.count, open.exact, open.candidates[0]), (10_000, false, 0xff));
    let clashing = surveyed(&position("==<", &[]).puzzle);
    assert_eq!((clashing.count, clashing.exact, clashing.clashing_edges), (0, true, vec![0, 1]));
}
