//! What testing finds and says of programs with known mistakes. Here a program is a function.

use gridwright::internal::batch::Weights;
use gridwright::internal::batch::testing::{
    Conclusion, Ending, Execution, Report, RunOrder, Session, Settings, SuiteScore, TestStatus,
    describe_sizes,
};
use gridwright::internal::registry::judging_for;
use gridwright::{Kind, Options};

pub struct Tested {
    pub conclusion: Conclusion,
    pub input: String,
    pub report: String,
}

impl Tested {
    pub fn assert(&self, status: TestStatus, says: &str) {
        assert!(self.conclusion.status == status && self.report.contains(says), "{}", self.report);
    }

    fn cases(&self) -> usize {
        self.input.lines().next().unwrap().parse().unwrap()
    }
}

pub fn settings(kind: Kind) -> Settings {
    Settings {
        kind,
        kattis: false,
        any: false,
        seconds: None,
        megabytes: None,
        shrink_seconds: 60.0,
    }
}

/// A sum-grid suite is scored with no time for our search, and weights that always give 5.
pub fn test_with(settings: &Settings, mut program: impl FnMut(&RunOrder) -> Execution) -> Tested {
    let mut printer = Report::new(judging_for(settings.kind, settings.kattis).unwrap());
    let mut report = String::new();
    let session = Session::new(settings, None).unwrap();
    let conclusion = session.finish(|order| Ok(program(order)), |it| report += &printer.event(it));
    let conclusion = conclusion.unwrap();
    let weights = Weights { k1: 0.0, k2: 5.0, k3: 0.0 };
    let score = SuiteScore::of(&conclusion, &hasty(), Some(weights)).unwrap();
    report += &printer.conclusion(&conclusion, score.as_ref());
    let input = conclusion.failure.as_ref().map(|it| it.input.clone()).unwrap_or_default();
    Tested { conclusion, input, report }
}

fn hasty() -> Options {
    let mut options = Options::default();
    options.seconds = Some(0.0);
    options
}

pub fn execution(order: &RunOrder, outcome: Result<String, Ending>) -> Execution {
    match outcome {
        Ok(output) => Execution { output: output.into_bytes(), ..Execution::default() },
        Err(Ending::OutOfTime) => {
            Execution { ending: Ending::OutOfTime, seconds: order.seconds, ..Execution::default() }
        }
        Err(ending) => Execution { ending, ..Execution::default() },
    }
}

fn test(kind: Kind, any: bool, mut program: impl FnMut(&str) -> Result<String, Ending>) -> Tested {
    test_with(&Settings { any, ..settings(kind) }, |order| execution(order, program(&order.input)))
}

pub fn solved(input: &str) -> String {
    gridwright::solve(input, &Options::default()).unwrap().output
}

pub fn sizes(input: &str) -> Vec<usize> {
    input.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect()
}

/// A queens program that is wrong where `is_wrong` says, given the sizes so far.
fn queens(is_wrong: impl Fn(&[usize]) -> bool) -> Tested {
    test(Kind::Queens, false, |input| {
        let sizes = sizes(input);
        let answer = |(index, &n): (usize, &usize)| match is_wrong(&sizes[..=index]) {
            true => format!("{n}\n{}\n", "2 ".repeat(n)),
            false => solved(&n.to_string()),
        };
        Ok(sizes.iter().enumerate().map(answer).collect())
    })
}

pub fn crash() -> Ending {
    Ending::Crash { how: "exit code 1".to_owned() }
}

#[test]
fn the_smallest_size_is_found_with_its_pattern() {
    let tested = queens(|sizes| sizes[sizes.len() - 1] % 6 == 3);
    tested.assert(TestStatus::WrongAnswer, "N = 9, 15, 21, …: every N from 9 to 300 that leaves 3");
    tested.assert(TestStatus::WrongAnswer, "share a column");
    assert_eq!(tested.input, "1\n9\n");
    // The sample fails first at 25.
    assert_eq!(queens(|sizes| sizes[sizes.len() - 1] % 2 == 1).input, "1\n5\n");
    queens(|sizes| sizes[sizes.len() - 1] == 300).assert(TestStatus::WrongAnswer, "no other N");
}

#[test]
fn a_pattern_is_named_only_if_it_holds() {
    for (failing, last, words) in [
        (&[8, 9, 10][..], 10, "N = 8, 9, 10, …: every N from 8 to 10"),
        (&[8, 9, 10], 11, "N = 8, 9, 10: 3 sizes up to 11"),
        (&[5, 7, 9, 11], 12, "N = 5, 7, 9, …: every N from 5 to 12 that is odd"),
        (&[6, 12, 18], 20, "N = 6, 12, 18, …: every N from 6 to 20 that is a multiple of 6"),
        (&[9, 15, 27], 30, "N = 9, 15, 27: 3 sizes up to 30"),
        (
            &[8, 9, 14, 15, 20, 21],
            25,
            "N = 8, 9, 14, 15, 20, 21, …: every N from 8 to 25 that leaves 2 or 3 when divided by 6",
        ),
    ] {
        assert_eq!(describe_sizes(failing, last), words);
    }
}

#[test]
fn crashes_and_hangs_shrink_too() {
    let up_to = |largest, ending: Ending| {
        test(Kind::Queens, false, |input| match sizes(input).iter().any(|&n| n > largest) {
            true => Err(ending.clone()),
            false => Ok(solved(input)),
        })
    };
    let crashed = up_to(255, crash());
    crashed.assert(TestStatus::Crashed, "every N from 256 to 300");
    assert_eq!(crashed.input, "1\n256\n");
    let hung = up_to(29, Ending::OutOfTime);
    hung.assert(TestStatus::TimeLimit, "N = 30 is the smallest size that goes over the limit");
    assert_eq!(hung.input, "1\n30\n");
}

#[test]
fn state_left_from_an_earlier_case_takes_two() {
    let tested = queens(|sizes| sizes.iter().any(|&n| n > sizes[sizes.len() - 1]));
    tested.assert(TestStatus::WrongAnswer, "only after another case: N = 4 passes alone");
    assert_eq!(tested.input, "2\n5\n4\n");
    let far_apart = queens(|sizes| sizes.contains(&77) && sizes[sizes.len() - 1] == 203);
    assert_eq!(far_apart.input, "2\n77\n203\n");

    let keeps_first_grid = test(Kind::Sumdoku, false, |input| {
        let output = solved(input);
        let lines: Vec<&str> = output.lines().collect();
        Ok(lines
            .chunks(10)
            .map(|set| format!("{}\n{}\n", set[0], lines[1..10].join("\n")))
            .collect())
    });
    keeps_first_grid.assert(TestStatus::WrongAnswer, "only after another case: set 2 passes alone");
    assert_eq!(keeps_first_grid.cases(), 2);
}

#[test]
fn what_takes_many_cases_keeps_them() {
    let up_to = |most, ending: Ending| {
        test(Kind::Queens, false, |input| match sizes(input).len() > most {
            true => Err(ending.clone()),
            false => Ok(solved(input)),
        })
    };
    up_to(10, crash()).assert(TestStatus::Crashed, "It takes 11 cases");
    up_to(10, Ending::OutOfTime).assert(TestStatus::TimeLimit, "Each half of these 12 cases");
}

#[test]
fn a_failure_that_does_not_come_again_is_called_so() {
    let mut runs = 0;
    let tested = test(Kind::Queens, false, |input| {
        runs += 1;
        if runs == 1 { Err(crash()) } else { Ok(solved(input)) }
    });
    tested.assert(TestStatus::Crashed, "does not fail every time");
}

#[test]
fn counting_the_sets_is_caught_on_one_set() {
    let tested = test(Kind::Sumdoku, false, |input| {
        let output = solved(input);
        let lines: Vec<&str> = output.lines().collect();
        let renumbered =
            |(number, set): (usize, &[&str])| format!("{number}\n{}\n", set[1..].join("\n"));
        Ok((1..).zip(lines.chunks(10)).map(renumbered).collect())
    });
    tested.assert(TestStatus::WrongAnswer, "the set's number is 7, but the output has 1");
    assert_eq!(tested.cases(), 1);
}

#[test]
fn a_solution_that_is_not_the_smallest_fails_unless_any_will_do() {
    use gridwright::internal::sumdoku::{format, solver::engine};
    let second_smallest = |input: &str| {
        let sets = format::read_sets(input, &mut Default::default()).unwrap();
        let mut output = vec![];
        for index in 0..sets.count() {
            let grid = engine::solutions(&sets.puzzle(index)).take(2).last().unwrap();
            format::print_answer(&mut output, sets.label(index), Ok(&grid));
        }
        Ok(String::from_utf8(output).unwrap())
    };
    let tested = test(Kind::Sumdoku, false, second_smallest);
    tested.assert(TestStatus::WrongAnswer, "not the smallest");
    assert_eq!(tested.cases(), 1);
    assert_eq!(test(Kind::Sumdoku, true, second_smallest).conclusion.status, TestStatus::Accepted);
}

#[test]
fn a_sum_grid_entry_that_drops_zeros_from_the_list_is_caught() {
    let tested = test(Kind::Sumgrid, false, |input| {
        let cases = gridwright::internal::sumgrid::format::read(input).unwrap();
        let mut output = String::new();
        for puzzle in cases.iter().map(|case| &case.puzzle) {
            let mut entries = puzzle.list().iter().filter(|&&entry| entry != 0.0);
            for given in puzzle.givens() {
                let value = if *given == 0.0 { entries.next().ok_or_else(crash)? } else { given };
                output += &format!("{value}\n");
            }
        }
        Ok(output)
    });
    tested.assert(TestStatus::Crashed, "one case: zeros");
    assert_eq!(tested.input.lines().count(), 1);
}

#[test]
fn a_longer_time_limit_does_not_save_an_entry_over_180_seconds() {
    let settings = Settings { seconds: Some(300.0), ..settings(Kind::Sumgrid) };
    for (suite_seconds, status, ending) in [
        (180.0, TestStatus::Accepted, "within the limit of 180 s; score 5"),
        (181.0, TestStatus::TimeLimit, "over the limit of 180 s; disqualified, so no score"),
    ] {
        let tested = test_with(&settings, |RunOrder { input, .. }| {
            let output = gridwright::solve(input, &hasty()).unwrap().output.into_bytes();
            let seconds = if input.lines().count() == 16 { suite_seconds } else { 1.0 };
            Execution { output, seconds, ..Execution::default() }
        });
        tested.assert(status, ending);
        assert!(tested.conclusion.failure.is_none());
        assert!(tested.conclusion.summary.starts_with(&status.to_string()));
    }
}
