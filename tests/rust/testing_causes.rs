//! The causes that testing names, and those that it must not. Here a program is a function.

use crate::testing_shrinking::{crash, execution, settings, sizes, solved, test_with};
use gridwright::Kind;
use gridwright::internal::batch::testing::{Ending, Execution, Remedy, Settings, TestStatus};

fn is_kattis_form(input: &str) -> bool {
    input.starts_with(['<', '=', '>'])
}

#[test]
fn a_program_for_the_other_form_is_told_so() {
    for (kattis, remedy) in [(false, Remedy::KattisForm), (true, Remedy::ContestForm)] {
        let settings = Settings { kattis, ..settings(Kind::Sumdoku) };
        let tested = test_with(&settings, |order| {
            let can_read = is_kattis_form(&order.input) != kattis;
            execution(order, if can_read { Ok(solved(&order.input)) } else { Err(crash()) })
        });
        assert_eq!(tested.conclusion.remedy, Some(remedy));
        let broken = test_with(&settings, |order| execution(order, Err(crash())));
        assert_eq!(broken.conclusion.remedy, None);
    }
}

#[test]
fn kattis_gives_one_bare_puzzle_a_run_and_takes_any_solution() {
    use gridwright::internal::sumdoku::{format, solver::engine};
    let settings = Settings { kattis: true, ..settings(Kind::Sumdoku) };
    let tested = test_with(&settings, |order| {
        assert!(is_kattis_form(&order.input) && order.input.lines().count() == 15);
        let puzzle = &format::read(&order.input).unwrap()[0];
        let mut output = Vec::new();
        format::print_answer(
            &mut output,
            None,
            Ok(&engine::solutions(puzzle).take(2).last().unwrap()),
        );
        Execution { output, ..Execution::default() }
    });
    assert_eq!(tested.conclusion.summary, "accepted: 5 of 5 tests passed");
}

#[test]
fn a_missing_file_is_named_as_a_cause_but_other_crashes_are_not() {
    let crashing = |stderr: &str| {
        let run = Execution { ending: crash(), stderr: stderr.into(), ..Execution::default() };
        test_with(&settings(Kind::Queens), |_| run.clone())
    };
    let tested = crashing("FileNotFoundError: [Errno 2] No such file or directory: 'in.txt'");
    tested.assert(TestStatus::Crashed, "seems to use files");
    assert!(!tested.report.contains("N = "), "{}", tested.report);
    assert!(!crashing("IndexError: list index out of range").report.contains("files"));
}

#[test]
fn a_crash_is_blamed_on_no_case_only_if_it_is_the_same_without_one() {
    let crashing = |idle_message: &str| {
        test_with(&settings(Kind::Queens), |order| {
            let stderr = if order.input == "0\n" { idle_message } else { "NameError" };
            Execution { ending: crash(), stderr: stderr.into(), ..Execution::default() }
        })
    };
    let always = crashing("NameError");
    always.assert(TestStatus::Crashed, "in the same way with no case to solve");
    assert!(!always.report.contains("N = "), "{}", always.report);
    crashing("EOFError").assert(TestStatus::Crashed, "every N from 4");
}

#[test]
fn slow_work_on_the_sample_is_not_taken_for_start_up() {
    let tested = test_with(&settings(Kind::Sumdoku), |order| {
        let has_cases = order.input != "0\n";
        execution(order, if has_cases { Err(Ending::OutOfTime) } else { Ok(String::new()) })
    });
    tested.assert(TestStatus::TimeLimit, "The failing input has one case: set 1.");
    assert_eq!(tested.conclusion.remedy, None);
}

#[test]
fn no_pattern_is_made_of_the_sizes_that_go_over_a_limit() {
    for (ending, status) in
        [(Ending::OutOfTime, TestStatus::TimeLimit), (Ending::OutOfMemory, TestStatus::MemoryLimit)]
    {
        let tested = test_with(&settings(Kind::Queens), |order| {
            let is_hard = sizes(&order.input).iter().any(|&n| n > 24 || n >= 18 && n % 2 == 0);
            execution(order, if is_hard { Err(ending.clone()) } else { Ok(solved(&order.input)) })
        });
        assert_eq!(tested.conclusion.status, status);
        assert_eq!(
            tested.conclusion.sentences,
            ["N = 18 is the smallest size that goes over the limit."]
        );
    }
}

#[test]
fn shrinking_keeps_to_its_budget_even_where_a_smaller_input_hangs() {
    let settings =
        Settings { seconds: Some(100.0), shrink_seconds: 10.0, ..settings(Kind::Queens) };
    let mut seconds = 0.0;
    let tested = test_with(&settings, |order| {
        let ending = if sizes(&order.input).len() < 4 { Ending::OutOfTime } else { crash() };
        let run = execution(order, Err(ending));
        seconds += run.seconds;
        run
    });
    tested.assert(TestStatus::Crashed, "Shrinking was stopped at 4 cases");
    assert!(seconds <= 10.0, "{seconds}");
}

#[test]
fn failing_only_beyond_the_judges_data_is_said() {
    let up_to = |most_sets: usize| {
        test_with(&settings(Kind::Sumdoku), |order| {
            let is_slow = order.input.lines().count() > 1 + 16 * most_sets;
            execution(
                order,
                if is_slow { Err(Ending::OutOfTime) } else { Ok(solved(&order.input)) },
            )
        })
    };
    let tested = up_to(1000);
    tested.assert(TestStatus::TimeLimit, "fails only beyond the real judges' data");
    tested.assert(TestStatus::TimeLimit, "(10000) *\n* The real judges' data has ten sets");
    assert!(!up_to(5).report.contains("beyond"));
}
