//! What the npm package calls. Its callers' values are unchecked, so all arrive as `JsValue`.

use crate::batch::{Solving, choose_effort};
use crate::outcome::Answer;
use crate::puzzle::Puzzle;
use crate::sumdoku::contest::rows_of;
use crate::sumgrid::contest::result_of;
use crate::{Error, Kind, Queens, Sumdoku, Sumgrid};
use js_sys::{Array, BigInt, Number, Object};
use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{Deserializer, Serializer, from_value};
use std::ops::ControlFlow::{self, Break, Continue};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

type Thrown<T = JsValue> = Result<T, JsValue>;

/// An error from reading also carries its place, as fields.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        if let Error::Read(place) = &error
            && let Ok(fields) = plain(place)
        {
            Object::assign(&thrown, fields.unchecked_ref());
        }
        thrown.into()
    }
}

/// `value` as `JSON.parse` would give it.
fn plain(value: &impl Serialize) -> Thrown {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

fn misfit(what: &str, error: serde_wasm_bindgen::Error) -> JsValue {
    let reason = JsValue::from(error).unchecked_into::<js_sys::Error>().message();
    js_sys::Error::new(&format!("{what}: {reason}")).into()
}

fn value<T: DeserializeOwned>(what: &str, value: JsValue) -> Thrown<T> {
    from_value(value).map_err(|error| misfit(what, error))
}

/// Reads an object by its own keys. `from_value` asks only for the fields that it knows, and would
/// not notice a misspelt one.
fn object<T: DeserializeOwned>(what: &str, object: &JsValue) -> Thrown<T> {
    let not_an_object = || JsError::new(&format!("expected the {what} as an object"));
    let entries = Object::entries(Object::try_from(object).ok_or_else(not_an_object)?);
    let fields = entries.iter().filter_map(|entry| {
        let entry: Array = entry.unchecked_into();
        let (name, value) = (entry.get(0).as_string()?, entry.get(1));
        (!value.is_undefined()).then(|| (name, Deserializer::from(widened(value))))
    });
    T::deserialize(MapDeserializer::new(fields)).map_err(|error| misfit(what, error))
}

/// A seed or a cap past 2⁵³ is the whole number that JavaScript prints for it.
fn widened(value: JsValue) -> JsValue {
    let is_large = Number::is_integer(&value) && !Number::is_safe_integer(&value);
    let digits = value.as_f64().filter(|_| is_large).map(|number| number.to_string());
    digits.and_then(|digits| BigInt::new(&digits.into()).ok()).map_or(value, JsValue::from)
}

/// Takes UTF-8, since the glue copies a string in one character at a time.
#[wasm_bindgen(js_name = librarySolve, unchecked_return_type = "Solved")]
pub fn solve(input: &[u8], options: JsValue) -> Thrown {
    let input = str::from_utf8(input).map_err(JsError::from)?;
    plain(&crate::solve(input, &object("options", &options)?)?)
}

#[wasm_bindgen(js_name = libraryCheck, unchecked_return_type = "Checked")]
pub fn check(input: &str, output: &str, options: JsValue) -> Thrown {
    plain(&crate::check(input, output, &object("options", &options)?)?)
}

/// A count that was given up is `undefined`.
#[wasm_bindgen(js_name = libraryCount, unchecked_return_type = "Counted")]
pub fn count(input: &str, options: JsValue) -> Thrown {
    Ok(serde_wasm_bindgen::to_value(&crate::count(input, &object("options", &options)?)?)?)
}

#[wasm_bindgen(js_name = libraryGenerate)]
pub fn generate(kind: JsValue, options: JsValue) -> Thrown<String> {
    Ok(crate::generate(value("puzzle", kind)?, &object("options", &options)?)?)
}

#[wasm_bindgen(js_name = librarySolver, unchecked_return_type = "number[][]")]
pub fn solver(puzzle: JsValue, list: JsValue) -> Thrown {
    let rows: Vec<Vec<f64>> = from_value(puzzle)
        .map_err(|_| JsError::new("expected the puzzle as an array of rows of numbers"))?;
    let list: Vec<f64> =
        from_value(list).map_err(|_| JsError::new("expected the list as an array of numbers"))?;
    plain(&crate::solver(&rows, &list)?)
}

#[wasm_bindgen(js_name = libraryParse)]
pub fn parse(kind: JsValue, text: &str) -> Thrown {
    match value("puzzle", kind)? {
        Kind::Sumdoku => plain(&Sumdoku::parse_all(text)?),
        Kind::Sumgrid => plain(&Sumgrid::parse_all(text)?),
        Kind::Queens => plain(&Queens::parse_all(text)?),
    }
}

#[wasm_bindgen(js_name = libraryGenerateOne)]
pub fn generate_one(kind: JsValue, options: JsValue) -> Thrown {
    let options = &object("options", &options)?;
    match value("puzzle", kind)? {
        Kind::Sumdoku => plain(&Sumdoku::generate_with(options)?),
        Kind::Sumgrid => plain(&Sumgrid::generate_with(options)?),
        Kind::Queens => plain(&Queens::generate_with(options)?),
    }
}

/// How to check a Sumdoku.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
struct CheckOptions {
    /// Accept any valid grid, not only the smallest.
    any: bool,
}

#[wasm_bindgen(js_name = libraryCheckOne, unchecked_return_type = "PuzzleCheck")]
pub fn check_one(kind: JsValue, puzzle: JsValue, solution: JsValue, options: JsValue) -> Thrown {
    let CheckOptions { any } = object("options", &options)?;
    plain(&match value("puzzle", kind)? {
        Kind::Sumdoku => {
            let solution: Option<_> = value("solution", solution)?;
            object::<Sumdoku>("puzzle", &puzzle)?.judge(solution.as_ref(), any)
        }
        Kind::Sumgrid => object::<Sumgrid>("puzzle", &puzzle)?
            .check(&value::<Vec<Vec<f64>>>("solution", solution)?),
        Kind::Queens => object::<Queens>("puzzle", &puzzle)?.judge(value("solution", solution)?),
    })
}

#[wasm_bindgen(js_name = libraryHint)]
pub fn hint(kind: JsValue, puzzle: JsValue, position: JsValue) -> Thrown {
    match value("puzzle", kind)? {
        Kind::Sumdoku => {
            let position: Option<_> = value("position", position)?;
            plain(&object::<Sumdoku>("puzzle", &puzzle)?.hint(position.as_ref())?)
        }
        Kind::Sumgrid => {
            let position: Option<Vec<_>> = value("position", position)?;
            plain(&object::<Sumgrid>("puzzle", &puzzle)?.hint(position.as_deref())?)
        }
        Kind::Queens => {
            let position: Option<Vec<_>> = value("position", position)?;
            plain(&object::<Queens>("puzzle", &puzzle)?.hint(position.as_deref())?)
        }
    }
}

#[wasm_bindgen(js_name = libraryGrade, unchecked_return_type = "PuzzleLevel | null")]
pub fn grade(puzzle: JsValue) -> Thrown {
    plain(&object::<Sumdoku>("puzzle", &puzzle)?.grade())
}

/// How to solve one puzzle.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
struct SearchOptions {
    /// One of the puzzle's strategies, as `gridwright solve --help` lists them.
    strategy: Option<String>,
    /// Without `seconds`, a seed gives one answer on every machine.
    seed: u64,
    /// The time to spend, in place of a fixed amount of work.
    seconds: Option<f64>,
}

/// Works for some seconds, and gives the result or else the share that is done.
type Slice = dyn FnMut(f64) -> ControlFlow<Thrown, f64>;

/// Solves one puzzle in slices, between which the caller may stop.
#[wasm_bindgen]
pub struct LibrarySearch {
    slice: Box<Slice>,
    /// From 0 to 1.
    #[wasm_bindgen(readonly)]
    pub progress: f64,
}

#[wasm_bindgen]
impl LibrarySearch {
    #[wasm_bindgen(constructor)]
    pub fn new(kind: JsValue, puzzle: JsValue, options: JsValue) -> Thrown<LibrarySearch> {
        let options = &object("options", &options)?;
        match value("puzzle", kind)? {
            Kind::Sumdoku => {
                let Sumdoku(puzzle) = object("puzzle", &puzzle)?;
                Self::start(&puzzle, options, |answer| plain(&answer.map(rows_of)))
            }
            Kind::Sumgrid => {
                let Sumgrid(case) = object("puzzle", &puzzle)?;
                Self::start(&case.puzzle, options, move |answer| {
                    plain(&answer.solution.map(|found| result_of(case.name.clone(), &found)))
                })
            }
            Kind::Queens => {
                let Queens(board) = object("puzzle", &puzzle)?;
                Self::start(&board, options, |answer| plain(&answer))
            }
        }
    }

    /// The result, or `undefined` if there is more to do.
    pub fn advance(&mut self, seconds: f64) -> Thrown {
        match (self.slice)(seconds) {
            Break(result) => {
                self.progress = 1.0;
                result
            }
            Continue(share) => {
                self.progress = self.progress.max(share);
                Ok(JsValue::UNDEFINED)
            }
        }
    }
}

impl LibrarySearch {
    fn start<P: Puzzle>(
        puzzle: &P,
        options: &SearchOptions,
        result: impl Fn(Answer<P::Solution>) -> Thrown + 'static,
    ) -> Thrown<Self> {
        let effort =
            choose_effort::<P>(options.strategy.as_deref(), options.seed, options.seconds)?;
        let mut solving = Solving::new(puzzle, &effort);
        let slice = move |seconds| match solving.advance(seconds) {
            true => Break(result(solving.answer())),
            false => Continue(solving.progress()),
        };
        Ok(Self { slice: Box::new(slice), progress: 0.0 })
    }
}
