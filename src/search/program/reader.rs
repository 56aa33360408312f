//! Reads a program's standard error, piece by piece, into a log of its steps.

use super::Recording;
use super::lines::{Lines, ShowLine};
use super::log::{Code, Facts, Log, Step, Write};
use super::rules::{Drawn, Rules};
use super::shape::Shape;
use crate::text::{counted, quoted};
use serde::Serialize;
use std::collections::HashMap;
use std::rc::Rc;

pub const MAX_STEPS: usize = 2_000_000;
/// The most memory that the log may take.
pub const MAX_MEGABYTES: usize = 100;
/// The most different words among the values, and the longest.
const MAX_WORDS: usize = 60_000;
const MAX_WORD_BYTES: usize = 400;

/// How far the reading has come.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StepsRead {
    pub steps: usize,
    /// Such as "line 7: expected …, found …". Nothing after that line is read.
    pub bad_line: Option<String>,
    /// The limit that the next step went past, such as "2 million steps". Nothing more is read.
    pub limit: Option<String>,
}

impl StepsRead {
    fn has_stopped(&self) -> bool {
        self.bad_line.is_some() || self.limit.is_some()
    }
}

/// Gives the rules, once the first step has shown how many values it has.
type RulesFor<Scene> = Box<dyn Fn(usize) -> Result<Rc<dyn Drawn<Scene>>, String>>;

pub struct StepReader<Scene> {
    rules_for: RulesFor<Scene>,
    lines: Lines,
    /// Present from the first step on.
    begun: Option<(Rc<dyn Drawn<Scene>>, Logger)>,
    read: StepsRead,
}

impl<Scene> StepReader<Scene> {
    pub fn new(
        rules_for: impl Fn(usize) -> Result<Rc<dyn Drawn<Scene>>, String> + 'static,
    ) -> Self {
        let rules_for = Box::new(rules_for);
        Self { rules_for, lines: Lines::default(), begun: None, read: StepsRead::default() }
    }

    /// Reads the lines that end in `text`. A last line needs a line break too.
    pub fn push(&mut self, mut text: &str) -> &StepsRead {
        while !self.read.has_stopped() && self.lines.advance(&mut text) {
            if let Err(error) = self.read_line() {
                self.read.bad_line = Some(format!("line {}: {error}", self.lines.number()));
            }
        }
        &self.read
    }

    /// Takes the steps that were read, if there are any.
    pub fn finish(&mut self) -> Option<Recording<Scene>> {
        let (rules, Logger { mut log, shape, .. }) = self.begun.take()?;
        log.branches = shape.is_tree();
        (log.steps() > 0).then(|| Recording { rules, log: Rc::new(log) })
    }

    fn read_line(&mut self) -> Result<(), String> {
        let Some(line) = ShowLine::parse(&self.lines.line, self.lines.is_cut)? else {
            return Ok(());
        };
        let (rules, logger) = match &mut self.begun {
            Some(begun) => begun,
            empty => {
                let rules = (self.rules_for)(line.words().count())?;
                let logger = Logger::new(&*rules);
                empty.insert((rules, logger))
            }
        };
        self.read.limit = logger.limit();
        if self.read.limit.is_none() {
            logger.add(&**rules, &line).map_err(|error| match line.source_line {
                Some(number) => format!("{error} (shown by line {number} of the program)"),
                None => error,
            })?;
            self.read.steps += 1;
        }
        Ok(())
    }
}

/// Compares each line with the one before, and logs the difference.
struct Logger {
    log: Log,
    shape: Shape,
    /// Each word that has been read, and each value by its bits.
    codes_of_words: HashMap<String, Code>,
    codes_of_values: HashMap<u64, Code>,
    start: Vec<Code>,
    /// The position, as the last line spelled it, as codes and as values.
    words: Vec<String>,
    codes: Vec<Code>,
    position: Vec<Option<f64>>,
    writes: Vec<Write>,
    least_distance: f64,
    is_solved: bool,
}

const EMPTY: Code = 0;

impl Logger {
    fn new(rules: &dyn Rules) -> Self {
        let position = rules.start();
        let mut logger = Self {
            log: Log::default(),
            shape: Shape::new(position.len()),
            codes_of_words: HashMap::from([(".".to_owned(), EMPTY)]),
            codes_of_values: HashMap::new(),
            start: Vec::new(),
            words: vec![String::new(); position.len()],
            codes: Vec::new(),
            position: position.clone(),
            writes: Vec::new(),
            least_distance: f64::INFINITY,
            is_solved: false,
        };
        logger.log.values.push(None);
        logger.start = position.into_iter().map(|value| logger.code_of_value(value)).collect();
        logger.codes = logger.start.clone();
        logger
    }

    fn limit(&self) -> Option<String> {
        if self.log.steps() >= MAX_STEPS {
            Some(format!("{} million steps", MAX_STEPS / 1_000_000))
        } else if self.log.bytes() >= MAX_MEGABYTES << 20 {
            Some(format!("{MAX_MEGABYTES} MB of changes and remarks"))
        } else if self.codes_of_words.len() > MAX_WORDS {
            Some(format!("{},000 different numbers", MAX_WORDS / 1000))
        } else {
            None
        }
    }

    fn add(&mut self, rules: &dyn Rules, line: &ShowLine) -> Result<(), String> {
        self.read_values(rules, line)?;
        let is_filled = |&(place, code): &Write| code != self.start[usize::from(place)];
        let changed = self.writes.iter().map(|write| (usize::from(write.0), is_filled(write)));
        let branching = self.shape.follow(changed, self.is_solved);

        let distance = rules.distance(&self.position).unwrap_or(f64::INFINITY);
        let is_best = distance < self.least_distance
            && !(rules.is_scored() && rules.fault(&self.position).is_some());
        if is_best {
            self.least_distance = distance;
        }
        self.is_solved = distance == 0.0;

        let facts = Facts { source_line: line.source_line.unwrap_or(0), branching, is_best };
        self.log.push(Step { facts, writes: &self.writes, remark: &line.remark });
        Ok(())
    }

    /// Brings the position up to `line`, and notes the writes that this takes.
    fn read_values(&mut self, rules: &dyn Rules, line: &ShowLine) -> Result<(), String> {
        self.writes.clear();
        let places = self.position.len();
        let mut count = 0;
        for word in line.words() {
            if count < places && self.words[count] != word {
                let code = self.code_of_word(rules, word)?;
                word.clone_into(&mut self.words[count]);
                self.write(count, code);
            }
            count += 1;
        }
        if count == places {
            return Ok(());
        }
        let noun = rules.place_noun();
        let expected = counted(places, "value");
        Err(format!(
            "expected {expected} (one for each {noun}, with a dot if it is empty), found {count}"
        ))
    }

    fn write(&mut self, place: usize, code: Code) {
        // What the puzzle gives stays on the board, whether or not the program repeats it.
        let code = if code == EMPTY { self.start[place] } else { code };
        if code != self.codes[place] {
            self.codes[place] = code;
            self.position[place] = self.log.values[usize::from(code)];
            self.writes.push((place as u16, code));
        }
    }

    fn code_of_word(&mut self, rules: &dyn Rules, word: &str) -> Result<Code, String> {
        if let Some(&code) = self.codes_of_words.get(word) {
            return Ok(code);
        }
        let value = match word.len() {
            ..=MAX_WORD_BYTES => rules.value(word),
            _ => Err(format!("a value of at most {MAX_WORD_BYTES} characters")),
        };
        let value =
            value.map_err(|expected| format!("expected {expected}, found {}", quoted(word)))?;
        let code = self.code_of_value(value);
        self.codes_of_words.insert(word.to_owned(), code);
        Ok(code)
    }

    fn code_of_value(&mut self, value: Option<f64>) -> Code {
        // Adding 0 turns −0 into 0.
        let Some(value) = value.map(|value| value + 0.0) else { return EMPTY };
        *self.codes_of_values.entry(value.to_bits()).or_insert_with(|| {
            self.log.values.push(Some(value));
            (self.log.values.len() - 1) as Code
        })
    }
}
