//! Scripts are read whole or refused: no statement is skipped that could change the data.

use crate::reading_misreads::misread;
use crate::reading_samples::*;
use gridwright::Ruling;
use gridwright::internal::batch::{Review, Submission};

const A: &str = "[1 2 3 4; 3 4 1 2; 2 1 4 3; 4 3 0 0]";
const B: &str = "[5 0 7 8; 7 8 5 6; 6 5 0 7; 8 7 6 5]";
const NESTED: &str = "[[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 0, 0]]";
const FIRST: &str = "[1 2 3 4; 3 4 1 2; 2 1 4 3; 4 3 20 10]";
const SECOND: &str = "[5 30 7 8; 7 8 5 6; 6 5 60 7; 8 7 6 5]";

/// Statements that leave the grid and the list as they are.
pub const HARMLESS: &[&str] = &[
    "n = 4;",
    "disp(puzzle)",
    "fprintf('list = %d; x = 2\\n', list);",
    "print(\"list =\", len(list))",
    "puzzle",
    "puzzle(1, 1)",
    "[rows, columns] = size(puzzle);",
    "total = sum(list(list > 0)) + ...\n  numel(puzzle);",
    "solution = solver(puzzle, list);",
    "other = [1 2 3]; other(2) = 5;",
    "for k = 1:3\n  disp(list(k));\nend",
    "if numel(list) < 3, error('short'); end",
    "for x in range(3):\n    print(x)",
    "format long",
    "import numpy as np",
    "% list(1) = 7;",
    "%{\n%{\n%}\nlist = [1 2];\n%}",
    "\"\"\"\nlist = [1, 2]\n\"\"\"",
    "The list has 3 entries, and the puzzle (see above) has two gaps.",
];

/// Statements that change the grid or the list, or may do so.
pub const CHANGES: &[&str] = &[
    "list(end+1) = 5;",
    "list (2) = 5;",
    "list(list == 10) = [];",
    "list = list * 2;",
    "list = [list 5];",
    "list = [];",
    "puzzle = puzzle';",
    "puzzle(:, 1) = 0;",
    "list += 1;",
    "list .*= 2;",
    "list++;",
    "++list;",
    "n = 2, list(1) = n;",
    "if true, puzzle(1) = 9; end",
    "while numel(list) < 5 list(end+1) = 1; end",
    "[list, n] = sort(-list);",
    "[n, list] = deal(1, [7 8]);",
    "list, n = [7, 8], 1",
    "n = list = [7, 8]",
    "eval('list(1) = 5');",
    "clear list",
    "load other.mat list",
    "list(1, ...\n 2) = 5;",
    "list[0] = 7",
    "list[1 % 2] = 7",
    "list.append(2)",
    "last = list.pop()",
    "del list[0]",
    "load other.mat",
    "# Output\nlist(1) = 5;",
    "np.fill_diagonal(puzzle, 9)",
    "other = puzzle\nother[0][0] = 7",
    "print(\"%d\" % 3); list[0] = 5",
    "Then we set puzzle(1, 1) = 7 as well.",
    "list[1] <- 5",
    "list: 7 8 9",
];

fn with_list(list: &str) -> String {
    format!("puzzle = {A};\n{list}\n")
}

#[test]
fn statements_that_only_read_are_passed_over() {
    let texts: Vec<_> =
        HARMLESS.iter().map(|it| with_list(&format!("list = [20 10 90];\n{it}"))).collect();
    assert_all_read_as(&misread("case.json"), &texts);
}

#[test]
fn statements_that_may_change_the_data_are_refused_at_their_line() {
    for change in CHANGES {
        let error = refusal(&with_list(&format!("list = [20 10 90];\n{change}")));
        assert!((3..=4).contains(&error.line), "{change}: {error}");
    }
}

#[test]
fn a_call_may_change_its_arguments_in_python_but_not_in_matlab() {
    for change in [
        "fill_diagonal(puzzle, 9)",
        "least = heappop(list)",
        "rounded = np.round(list, -2, out=list)",
        "for row in puzzle:\n    row.reverse()",
        "for row in puzzle: row[0] = 9",
    ] {
        let error = refusal(&format!("puzzle = {NESTED}\nlist = [20, 10, 90]\n{change}"));
        assert!((3..=4).contains(&error.line), "{change}: {error}");
    }
    let calls = ["hist(list)", "csvwrite('a.csv', puzzle);", "mine = entry(puzzle, list);"];
    let texts = calls.map(|call| with_list(&format!("list = [20 10 90];\n{call}")));
    assert_all_read_as(&misread("case.json"), &texts);
}

#[test]
fn only_a_variable_that_a_console_shows_as_it_is_counts_as_data() {
    let grid = ">> disp(puzzle)\n1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 0 0\n";
    let both = format!("{grid}>> disp(list)\n20 10 90\n");
    let python = format!(">>> puzzle\n{NESTED}\n>>> x\n[20, 10, 90]\n");
    assert_all_read_as(
        &misread("case.json"),
        &[
            format!("{both}>> size(puzzle)\nans =\n4 4\n>> numel(list)\nans =\n3"),
            format!("{}\n[20, 10, 90]", NESTED[1..NESTED.len() - 1].replace("], ", "]\n")),
            format!("puzzle:\n{NESTED}\nlist: [20, 10, 90]"),
            python.clone(),
        ],
    );
    assert_all_refused(&[
        (format!("{grid}>> size(puzzle)\nans =\n4 4"), "found a call's result"),
        (format!("{both}>> list(1) = 5;"), "line 8, column 4"),
        (format!("{python}>>> x.append(5)"), "line 5, column 5"),
        (with_list("list =\nColumns 1 through 3\n20 10 90"), "a heading for column 4"),
    ]);
}

#[test]
fn data_that_may_never_be_assigned_is_refused() {
    let second = format!("puzzle = {B};\n  list = [1 2];");
    let after = |more: String| with_list(&format!("list = [20 10 90];\n{more}"));
    assert_all_refused(&[
        (
            after(format!("if false\n{second}\nend")),
            "line 4, column 1: expected data that is always",
        ),
        (after(format!("if False:\n  {second}")), "data that is always assigned"),
        (after(format!("return\n{second}")), "data that is always assigned"),
        (after(format!("n = 1; %{{\n{second}\n%}}")), "a block in Octave but not in MATLAB"),
        (after(format!("%{{\n{second}")), "a %} to close"),
        (after(format!("% {second}")).replace('\n', " "), "may or may not be part of the comment"),
    ]);
    let function =
        format!("function [puzzle, list] = example()\n{}end", with_list("list = [20 10 90];"));
    assert_all_read_as(&misread("case.json"), &[function]);
}

#[test]
fn an_index_means_what_it_says() {
    let lists = ["[20 10 90]", "[30 60 40 70]"];
    let [l, m] = lists;
    assert_all_read_as(
        &misread("two-cases.jsonl"),
        &[
            format!("puzzles{{2}} = {B}; puzzles{{1}} = {A};\nlists = {{{l}, {m}}};"),
            format!(
                "lists = cell(1, 2);\npuzzles = {{{A}; {B}}};\nlists{{2}} = {m}; lists{{1}} = {l};"
            ),
            format!("puzzle(:,:,2) = {B};\npuzzle(:,:,1) = {A};\nlists = {{{l}, {m}}};"),
            format!(
                "s = [];\ns(end+1).puzzle = {A}; s(end).list = {l};\ns(end+1).list = {m}; s(end).puzzle = {B};"
            ),
            format!("s.puzzle = {A}; s.list = {l};\ns(2).puzzle = {B}; s(2).list = {m};"),
            format!("c{{2,1}} = {B}; c{{2,2}} = {m};\nc{{1,2}} = {l}; c{{1,1}} = {A};"),
        ],
    );
    let first = format!("s(1).puzzle = {A};\ns(1).list = {l};\n");
    assert_all_refused(&[
        (format!("{first}s(3).puzzle = {B}; s(3).list = {m};"), "expected an element 2 as well"),
        (format!("{first}s(1).list = {m};"), "line 3, column 1: expected all of s at once"),
        (format!("{first}s(k).puzzle = {B}; s(k).list = {m};"), "line 3, column 1"),
        (format!("{first}s(2).puzzle = {B};"), "a list named list or x among the fields"),
        (format!("{first}s(1) = [];"), "a change to it"),
        (format!("s(1).puzzle = {A};\ns(2).list = {l};"), "among the fields here"),
        (format!("puzzle = {A};\ns.list = {l};"), "expected a grid named puzzle or aInit"),
    ]);
}

#[test]
fn json_never_pairs_across_objects() {
    let grid = format!("{{\"puzzle\": {NESTED}}}");
    let list = "{\"list\": [20, 10, 90]}";
    for text in [
        format!("{grid}\n{list}"),
        format!("[{grid}, {list}]"),
        format!("{{\"testsuite\": [{grid}, {list}]}}"),
        format!("{{\"a\": {grid}, \"b\": {list}}}"),
        format!("{{\"puzzles\": [{NESTED}]}}\n{{\"lists\": [[20, 10, 90]]}}"),
    ] {
        refusal(&text);
    }
    let both = format!("{{\"puzzles\": [{NESTED}], \"lists\": [[20, 10, 90]]}}");
    assert_all_read_as(&misread("case.json"), &[both]);
}

#[test]
fn pythons_literals_and_prints_are_read() {
    let python = |list: &str| format!("puzzle = {NESTED}\nlist = {list}\n");
    assert_all_read_as(
        &misread("case.json"),
        &[
            python("(20, 10, 90)").replace('[', "(").replace(']', ")"),
            python("np.array([20., 10., 90.], dtype=np.float32)"),
            python("[np.float64(20.0), np.int64(10), np.float64(9e1)]"),
            python("[\n    20,  # first\n    10,\n    90,\n]"),
            format!(
                ">>> puzzle = {NESTED}\n>>> list = [20,\n... 10,\n... 90]\n>>> list\n[20, 10, 90]"
            ),
            format!(
                "In [1]: grid\nOut[1]: \narray({NESTED})\n\nIn [2]: x\nOut[2]: array([20, 10, 90])"
            ),
            format!("case = {{'puzzle': {NESTED},\n 'list': [20, 10, 90]}}"),
        ],
    );
    let wide = "[1.00000000e+00 1.00083403e+00 1.00166806e+00 ... 1.99833194e+00\n 1.99916597e+00 2.0e+00]";
    assert_all_refused(&[
        (python(wide), "shortened in print"),
        (python("array([1, 2, 3, ..., 7,\n 8, 9])"), "shortened in print"),
        (python("[1 2 3 ...]"), "shortened in print"),
        (python("np.array([20.5, 10, 90], dtype=int)"), "keeps the decimals"),
        (python("np.array([20, 10, 90]) % 7"), "arithmetic is not carried out"),
        (python("[20, 10, 90][:2]"), "arithmetic is not carried out"),
        (python("[20, 10, 90] if small else [1, 2]"), "arithmetic is not carried out"),
        (python("20, 10, 90"), "line 2"),
    ]);
}

#[test]
fn what_the_languages_read_differently_is_refused() {
    let with_grid = |grid: &str| format!("puzzle = {grid};\nlist = [20 10 90];\n");
    assert_all_refused(&[
        (with_grid("[[1 2 3 4], [3 4 1 2], [2 1 4 3], [4 3 0 0]]"), "one row of both"),
        (with_grid("[[1 2; 3 4], [3 4; 1 2]; [2 1; 4 3], [4 3; 0 0]]"), "line 1"),
        (with_grid("[1 2 3 4 3 4 1 2 2 1 4 3 4 3 0 0]"), "row by row, with the rows apart"),
        (with_list("list = (20 -10)"), "a comma or )"),
    ]);
    assert_all_read_as(
        &misread("case.json"),
        &[with_grid("[[1 2 3 4]; [3 4 1 2]; 2 1 4 3\n%{\n9 9 9 9\n%}\n4 3 0 0]")],
    );
}

#[test]
fn other_languages_get_a_plain_refusal() {
    let braces = NESTED.replace('[', "{").replace(']', "}");
    assert_all_refused(&[
        (
            format!("const puzzle = {NESTED};\nconst list = [20, 10, 90];"),
            "only MATLAB, Octave and Python",
        ),
        (format!("int puzzle[4][4] = {braces};\nint list[] = {{20, 10, 90}};"), "another language"),
        ("puzzle <- matrix(c(1, 2, 3, 4), 4)\nlist <- c(20, 10, 90)".into(), "another language"),
        ("queens = [1, 3, 0, 2]".into(), "N-Queens"),
    ]);
}

#[test]
fn printed_rows_end_only_where_the_console_ends_them() {
    assert_all_read_as(
        &misread("case.json"),
        &[
            with_list("list = 1×3\n10³ ×\n 0.0200 0.0100 0.0900"),
            with_list("list = 1×3\n103 ×\n 0.0200 0.0100 0.0900"),
            with_list(">> list = draw(3)\nlist =\n 20 10 90\n>> disp(list)\n 20 10 90"),
        ],
    );
    assert_all_refused(&[
        (with_list("list =\n 20 10\n ¥90 5"), "line 4, column 2: expected a number"),
        (with_list("list =\n 20\n 10\n oops\n 90"), "line 5, column 2: expected a number"),
        (with_list("list =\n 20 10 90\n\n 7 8"), "line 5, column 2: expected a name and ="),
        (with_list("list = [20 10 90];\nand also these\n7 8"), "line 4, column 1"),
        (with_list("list = [20 10 90]\nlist =\n 20.01 10 90"), "expected a grid"),
        (with_list("list = 1×30\n 20 10 90 ⋯"), "line 3"),
    ]);
}

fn rulings(output: &str) -> [Ruling; 2] {
    let submission = Submission::read(&cases(&misread("two-cases.jsonl")), output, false);
    [0, 1].map(|index| submission.verdict_by_rules(index, true).ruling)
}

#[test]
fn each_answer_goes_to_the_case_that_it_names() {
    let nested = |grid: &str| format!("[{}]", grid.replace("; ", "],[").replace(' ', ","));
    let rows = |grid: &str| grid.replace("; ", "\n").replace(['[', ']'], "");
    let printed = |grid: &str| format!("[{}]", grid.replace("; ", "]\n  ["));
    for output in [
        format!("solution2 = {SECOND};\nsolution1 = {FIRST};"),
        format!("r(2).solution = {SECOND};\nr(1).solution = {FIRST};"),
        format!("solution(:,:,2) = {SECOND};\nsolution(:,:,1) = {FIRST};"),
        format!(
            "{{\"case\": 2, \"grid\": {}}}\n{{\"case\": 1, \"grid\": {}}}",
            nested(SECOND),
            nested(FIRST)
        ),
        format!("ans =\n{}\n>> solver(p, x)\nans = 4×4\n{}", rows(FIRST), rows(SECOND)),
        format!("mine =\n{}\nmine =\n{}", rows(FIRST), rows(SECOND)),
        format!("{FIRST}\n{SECOND}").replace("; ", "]\n["),
        format!("[{}\n\n {}]", printed(FIRST), printed(SECOND)),
        format!("[array({}),\n array({})]", nested(FIRST), nested(SECOND)),
    ] {
        assert_eq!(rulings(&output), [Ruling::Accepted; 2], "{output}");
    }
    let both = format!("solution{{1}} = {FIRST};\nsolution{{2}} = {SECOND};\n");
    for output in [
        format!("solution{{2}} = {FIRST};\nsolution{{3}} = {SECOND};"),
        format!("{both}solution{{1}}(4, 4) = 77;"),
        format!("{both}solution = fliplr(solution);"),
        format!("out = {{{FIRST}, {SECOND}}};\nsolution = fliplr(out);"),
        format!("solution2 = {FIRST};\nsolution3 = {SECOND};"),
        format!("out = {{{FIRST}, {SECOND}}};\nresult = {SECOND};\nresult = {FIRST};"),
    ] {
        assert_eq!(rulings(&output), [Ruling::Unreadable; 2], "{output}");
    }
    let lone = format!("solution{{2}} = {SECOND};");
    let (review, _) = Review::of(&cases(&misread("two-cases.jsonl")), &lone, 0, false);
    assert_eq!((review.lone_case, review.error, review.first_failure), (Some(1), None, None));
}
