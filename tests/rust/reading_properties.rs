//! A random case, written in each format, reads as that case. With a random statement or an odd
//! cell added, it reads as what is then meant, or is refused.

use crate::reading_samples::*;
use crate::reading_scripts::{CHANGES, HARMLESS};
use crate::support::seeded;
use gridwright::internal::batch::Cases;
use gridwright::{Batch, Options};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// What spreadsheets, data frames and people leave in place of a number.
const ODD_CELLS: &[&str] = &[
    "#####",
    "#SPILL!",
    "#N/A",
    "#WERT!",
    "NA",
    "NaN",
    "<NA>",
    "=2+3",
    "¥2",
    "$2",
    "2%",
    "2kg",
    "1-2",
    "(2)",
    "?",
    "TRUE",
    "Err:502",
    "2024-01-02",
    "1.2.3",
    "½",
    "~2",
];

/// A case whose numbers are written out already.
#[derive(Clone, Debug)]
struct Written {
    grid: Vec<Vec<String>>,
    list: Vec<String>,
}

fn written() -> impl Strategy<Value = Written> {
    let number = || {
        prop_oneof![(1..10).prop_map(f64::from), (-900..9000).prop_map(|n| f64::from(n) / 100.0)]
    };
    select(&[4usize, 9][..]).prop_flat_map(move |side| {
        let cells = prop::collection::vec(prop_oneof![Just(0.0), number()], side * side);
        (cells, prop::collection::vec(number(), side * side + 3)).prop_map(
            move |(mut cells, list)| {
                cells[1] = 0.0;
                let texts =
                    |numbers: &[f64]| numbers.iter().map(f64::to_string).collect::<Vec<_>>();
                Written { grid: cells.chunks(side).map(texts).collect(), list: texts(&list) }
            },
        )
    })
}

impl Written {
    fn rows(&self, between_cells: &str, between_rows: &str) -> String {
        let rows: Vec<_> = self.grid.iter().map(|row| row.join(between_cells)).collect();
        rows.join(between_rows)
    }

    fn json(&self) -> String {
        format!(
            r#"{{"puzzle": [[{}]], "list": [{}]}}"#,
            self.rows(", ", "], ["),
            self.list.join(", ")
        )
    }

    /// Each is the grid's statement and the list's.
    fn scripts(&self) -> Vec<[String; 2]> {
        let side = self.grid.len();
        let count = self.list.len();
        let spaced = self.list.join(" ");
        let commas = self.list.join(", ");
        let nested = self.rows(", ", "],\n [");
        vec![
            [format!("puzzle = [{}];", self.rows(" ", "; ")), format!("list = [{spaced}];")],
            [
                format!("puzzle = [{}]", self.rows(", ", "\n")),
                format!("list = [{}]'", self.list.join(" ...\n")),
            ],
            [
                format!("puzzle =\n\n {}\n", self.rows("  ", "\n ")),
                format!("list =\n\n {spaced}\n"),
            ],
            [
                format!("puzzle = {side}×{side}\n {}\n", self.rows(" ", "\n ")),
                format!("list = 1×{count}\n {spaced}\n"),
            ],
            [format!("puzzle = [[{nested}]]"), format!("list = [{commas}]")],
            [format!("puzzle = np.array([[{nested}]])"), format!("list = np.array([{commas}])")],
        ]
    }

    fn tables(&self) -> Vec<String> {
        let numbered = |lines: Vec<String>, first: usize, divider: &str| -> String {
            (first..).zip(lines).map(|(index, line)| format!("{index}{divider}{line}\n")).collect()
        };
        let frame = |divider: &str, first: usize, name: &dyn Fn(usize) -> String| {
            let header: String =
                (0..self.grid.len()).map(|at| format!("{divider}{}", name(at))).collect();
            let rows =
                numbered(self.grid.iter().map(|row| row.join(divider)).collect(), first, divider);
            format!(
                "{header}\n{rows}\n{divider}{}\n{}",
                name(0),
                numbered(self.list.clone(), first, divider)
            )
        };
        let plain = |divider, list_divider| {
            format!("{}\n\n{}\n", self.rows(divider, "\n"), self.list.join(list_divider))
        };
        vec![
            plain(",", ","),
            plain(",", "\n"),
            plain("\t", "\t"),
            plain(" ", " "),
            plain(" ", "\n"),
            plain(";", ";").replace('.', ","),
            frame(",", 0, &|at| at.to_string()),
            frame("  ", 0, &|at| at.to_string()),
            frame(",", 1, &|at| format!("\"V{}\"", at + 1)),
        ]
    }

    fn in_every_format(&self) -> Vec<String> {
        let wrapped: Vec<_> = self.list.chunks(7).map(|line| line.join(" ")).collect();
        let numpy = format!("[[{}]]\n[{}]", self.rows(" ", "]\n ["), wrapped.join("\n "));
        let scripts = self.scripts().into_iter().map(|statements| statements.join("\n"));
        scripts.chain(self.tables()).chain([self.json(), numpy]).collect()
    }
}

fn read(text: &str) -> Option<Cases> {
    Batch::read(text, &Options::default()).ok().map(|batch| batch.cases)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_format_reads_as_the_case(case in written()) {
        assert_all_read_as(&case.json(), &case.in_every_format());
    }

    #[test]
    fn an_odd_cell_is_refused(mut case in written(), odd in select(ODD_CELLS), place: Index, edge in 0..6) {
        let count = case.list.len();
        let mut cells: Vec<_> = case.list.iter_mut().chain(case.grid.iter_mut().flatten()).collect();
        // The edges are where a cell could pass for a title, a label or a footer.
        let place = [0, count - 1, count].get(edge as usize).copied().unwrap_or(place.index(cells.len()));
        *cells[place] = odd.to_owned();
        for text in case.in_every_format() {
            prop_assert_eq!(read(&text), None, "{}", text);
        }
    }

    #[test]
    fn an_added_statement_is_harmless_or_refused(
        case in written(),
        harmless in select(HARMLESS),
        change in select(CHANGES),
        place in 0..3usize,
    ) {
        let meant = Some(cases(&case.json()));
        for statements in case.scripts() {
            let mut statements = statements.to_vec();
            statements.insert(place, harmless.to_owned());
            let text = statements.join("\n");
            prop_assert_eq!(&read(&text), &meant, "{}", text);
            let text = format!("{text}\n{change}");
            prop_assert_eq!(read(&text), None, "{}", text);
        }
    }

    #[test]
    fn an_odd_cell_in_a_list_of_sudokus_is_refused(
        kept in prop::collection::vec(any::<bool>(), 81),
        (empty, divider) in (select(&['.', '0', '-'][..]), select(&[",", " ", "\t", ";"][..])),
        (place, odd) in (0..81usize, select(&["", "a", "77", "é", " "][..])),
    ) {
        let solution = GRID.replace([' ', '\n'], "");
        let puzzle: String = solution.chars().zip(kept).map(|(digit, kept)| if kept { digit } else { empty }).collect();
        let broken = format!("{}{odd}{}", &puzzle[..place], &puzzle[place + 1..]);
        let lists = |second: &str| {
            ["P", "7|P|2.5", "P|S", "S|P|easy"].map(|columns| {
                let line = |cells| columns.replace('|', divider).replace('S', &solution).replace('P', cells);
                format!("Puzzles\n{}\n{}\nEnd of list\n", line(&puzzle), line(second))
            })
        };
        assert_all_read_as(&format!("{puzzle}\n{puzzle}"), &lists(&puzzle));
        for text in lists(&broken) {
            prop_assert_eq!(read(&text), None, "{}", text);
        }
    }
}
