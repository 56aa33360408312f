//! Suites and answers as MATLAB and Octave save them. `fixtures/saved/make.m` wrote the files.

use crate::reading_samples::*;
use crate::support::seeded;
use gridwright::Ruling;
use gridwright::internal::batch::{Cases, Submission};
use gridwright::internal::sumgrid::format::Case;
use gridwright::internal::sumgrid::format::mat_file::{MatError, is_mat_file, to_text};
use miniz_oxide::deflate::compress_to_vec_zlib;
use proptest::prelude::*;

const FIRST: &str = "puzzle = [0 0 2 0; 1.5 0 0 4.25; 0 0 0 0; 1 0 2.75 0]
    list = [4 3 3 1.25 1 3 2 4 1 4 2 7 5 0.5]\n";
const SECOND: &str = "puzzle = [0 -7 2 0; 1 0 0 4; 0 0 0 300; 1 0 2 0]; list = 1:12\n";
const ENDINGS: [&str; 4] = ["-v6.mat", "-v7.mat", ".txt", ".json"];

fn saved(name: &str) -> String {
    fixture_text(&format!("saved/{name}"))
}

fn suite(text: &str) -> Vec<Case> {
    let Cases::Sumgrid(cases) = cases(text) else { panic!("no sum-grid in {text}") };
    cases.to_vec()
}

#[test]
fn every_container_in_every_format_holds_the_same_suite() {
    let mut expected = suite(&format!("{FIRST}{SECOND}"));
    for ending in ENDINGS {
        for name in ["cell-of-structs", "cell-of-pairs"] {
            assert_eq!(suite(&saved(&format!("{name}{ending}"))), expected, "{name}{ending}");
        }
    }
    expected[0].name = Some("café \"1\"".into());
    expected[1].name = Some("second".into());
    for ending in ENDINGS {
        let text = saved(&format!("workspace{ending}"));
        assert_eq!(suite(&text), expected, "{ending}");
        assert_noted(&text, "skipped the matrix");
    }
    let two =
        format!("s.{}t.{}", FIRST.replace("list", "s.list"), SECOND.replace("list", "t.list"));
    assert_noted(&two, "added the cases in \"t\" to those in \"s\"");
    assert_all_read_as(FIRST, &[saved("grid-then-list.txt"), saved("list-then-grid.txt")]);
}

#[test]
fn answers_are_found_among_other_variables() {
    let batch = batch(&format!("{FIRST}{SECOND}"));
    let containers = ["cell-of-structs", "cell-of-pairs", "workspace"];
    let names = containers.iter().flat_map(|name| ENDINGS.map(|ending| format!("{name}{ending}")));
    for name in names.chain(["pages-v7.mat".into(), "pages.txt".into()]) {
        let submission = Submission::read(&batch.cases, &saved(&name), false);
        for index in 0..2 {
            let verdict = submission.verdict_by_rules(index, false);
            assert_eq!(verdict.ruling, Ruling::Accepted, "{name}: {}", verdict.reason);
        }
        assert_eq!(submission.values(1).unwrap()[..4], [1.0, -7.0, 2.0, 8.0], "{name}");
    }
}

#[test]
fn a_saved_value_that_is_needed_must_be_whole_and_real() {
    let text = saved("cell-of-pairs.txt");
    let cut = |before: &str| text[..text.rfind(before).unwrap()].to_owned();
    assert_all_refused(&[
        (saved("complex-v7.mat"), "real numbers, found complex numbers"),
        (saved("complex.txt"), "real numbers, found a complex matrix"),
        (cut("# name: <cell-element>"), "expected 1 value more in suite"),
        (text.replace(" 7 5 0.5", ""), "expected 14 numbers, as announced here, found 11"),
        (saved("workspace-v7.mat").replace("7 5 0.5", "7 5 NaN"), "a finite number"),
        (saved("workspace.json").replace("7,5,0.5", "7,5,null"), "found \"null\""),
    ]);
}

/// A MAT-file as MATLAB itself lays it out, in either byte order.
struct Writer {
    is_big_endian: bool,
}

impl Writer {
    fn words(&self, words: &[u32]) -> Vec<u8> {
        let bytes = if self.is_big_endian { u32::to_be_bytes } else { u32::to_le_bytes };
        words.iter().copied().flat_map(bytes).collect()
    }

    fn element(&self, kind: u32, data: &[u8]) -> Vec<u8> {
        let size = data.len() as u32;
        let is_small = (1..=4).contains(&size);
        let tag =
            if is_small { self.words(&[size << 16 | kind]) } else { self.words(&[kind, size]) };
        let mut bytes = [&tag, data].concat();
        bytes.resize(bytes.len().next_multiple_of(8), 0);
        bytes
    }

    fn matrix(&self, class: u32, size: [u32; 2], name: &str, contents: &[u8]) -> Vec<u8> {
        let flags = self.element(6, &self.words(&[class, 0]));
        let size = self.element(5, &self.words(&size));
        self.element(14, &[&flags, &size, &self.element(1, name.as_bytes()), contents].concat())
    }

    fn compressed(&self, element: &[u8]) -> Vec<u8> {
        let packed = compress_to_vec_zlib(element, 1);
        [self.words(&[15, packed.len() as u32]), packed].concat()
    }

    fn file(&self, elements: &[Vec<u8>]) -> Vec<u8> {
        let version = if self.is_big_endian { "\x01\x00MI" } else { "\x00\x01IM" };
        [format!("{:124}{version}", "MATLAB 5.0 MAT-file").into_bytes(), elements.concat()].concat()
    }
}

#[test]
fn doubles_stored_in_a_smaller_type_are_read_in_either_byte_order() {
    for is_big_endian in [false, true] {
        let writer = Writer { is_big_endian };
        let columns =
            [0, 1, 0, 1, -7, 0, 0, 0, 2, 0, 0, 2, 0, 4, 300, 0].map(|value: i32| value as u32);
        let puzzle =
            writer.matrix(6, [4, 4], "puzzle", &writer.element(5, &writer.words(&columns)));
        let list = writer.matrix(6, [1, 12], "x", &writer.element(2, &Vec::from_iter(1..=12)));
        let object = writer.element(14, &writer.element(6, &writer.words(&[17, 0])));
        let insides = writer.matrix(9, [1, 3], "", &writer.element(2, &[1, 2, 3]));
        let file = writer.file(&[writer.compressed(&puzzle), object, list, insides]);
        assert_all_read_as(SECOND, &[to_text(&file).unwrap()]);
    }
}

#[test]
fn a_mat_file_that_cannot_be_read_says_why() {
    let writer = Writer { is_big_endian: false };
    let read = |element| to_text(&writer.file(&[element]));
    let titled = |title: &str, version: &str| format!("{title:124}{version}").into_bytes();
    assert_eq!(to_text(&titled("MATLAB 5.0 MAT-file", "\x00\x02IM")), Err(MatError::Hdf5));
    assert_eq!(to_text(&titled("Written by hand", "\x00\x01IM")), Err(MatError::NoNumbers));
    for (name, cause) in [
        ("v4.mat", MatError::Version4),
        ("hdf5.mat", MatError::Hdf5),
        ("octave-binary.mat", MatError::OctaveBinary),
        ("only-sparse-v7.mat", MatError::SparseOrComplex),
        ("only-complex-v7.mat", MatError::SparseOrComplex),
    ] {
        let bytes = fixture(&format!("saved/{name}"));
        assert!(is_mat_file(&bytes[..128]), "{name}");
        assert_eq!(to_text(&bytes), Err(cause));
    }
    assert_eq!(to_text(b"MATLAB 7.3 MAT-file, Platform: GLNXA64"), Err(MatError::Hdf5));
    assert_eq!(read(writer.compressed(&writer.words(&[14, 600 << 20]))), Err(MatError::TooLarge));
    let understated = [writer.words(&[14, 64]), vec![0; 1 << 20]].concat();
    assert_eq!(read(writer.compressed(&understated)), Err(MatError::Damaged));
    assert_eq!(read(writer.matrix(1, [u32::MAX; 2], "c", &[])), Err(MatError::Damaged));
    assert_eq!(
        read(writer.matrix(4, [1, 1], "s", &writer.element(16, b"a"))),
        Err(MatError::NoNumbers)
    );
    let long = writer.matrix(6, [1, 100_001], "list", &writer.element(2, &[1; 100_001]));
    let puzzle = writer.matrix(6, [4, 4], "puzzle", &writer.element(2, &[0; 16]));
    let text = to_text(&writer.file(&[long, puzzle])).unwrap();
    assert_all_refused(&[(text, "at most 100000 real numbers, found 100001 numbers")]);

    for name in ["faults/suite-v6.mat", "faults/suite-v7.mat"] {
        let whole = fixture(name);
        for length in (129..whole.len()).step_by(7) {
            assert_eq!(to_text(&whole[..length]), Err(MatError::Damaged), "{name} to {length}");
        }
    }
    let mut flipped = fixture("faults/suite-v7.mat");
    flipped[600] ^= 1;
    assert_eq!(to_text(&flipped), Err(MatError::Damaged));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_damage_to_a_mat_file_causes_a_panic(
        edits in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..5),
    ) {
        let mut bytes = fixture("saved/workspace-v6.mat");
        edits.into_iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
        if let Ok(text) = to_text(&bytes) {
            prop_assert!(text.lines().skip(1).all(|line| line.contains(" = ") && line.ends_with(';')));
        }
    }
}
