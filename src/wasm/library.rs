//! What the npm package calls. Its callers' values are unchecked, so all arrive as `JsValue`.

use crate::batch::{Generator, Options};
use crate::public::job::{self, Job};
use crate::public::typed::{self, Typed};
use crate::registry::with_kind;
use crate::search::clock::spend_for;
use crate::{Error, Sumdoku};
use js_sys::{Array, BigInt, Number, Object, Promise, Reflect};
use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{Deserializer, Serializer, from_value};
use std::ops::ControlFlow::{Break, Continue};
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
    // Reading null or a number as an array throws the engine's own error about `Reflect.get`.
    let reason = String::from(reason);
    let reason = if reason.contains("Reflect.get") {
        "expected an array, found a single value"
    } else {
        &reason
    };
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
    let mut fields = entries.iter().filter_map(|entry| {
        let entry: Array = entry.unchecked_into();
        let (name, value) = (entry.get(0).as_string()?, entry.get(1));
        (!value.is_undefined()).then(|| (name, Deserializer::from(widened(value))))
    });
    // An error names the field that was being read, unless it comes after the last.
    let mut place = what.to_owned();
    let fields = std::iter::from_fn(|| {
        let field = fields.next();
        place = field.as_ref().map_or(what.to_owned(), |(name, _)| format!("{what}.{name}"));
        field
    });
    T::deserialize(MapDeserializer::new(fields)).map_err(|error| misfit(&place, error))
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
pub fn generate(kind: JsValue, options: JsValue) -> Thrown<LibraryJob> {
    let generator = Generator::new(value("puzzle", kind)?, &object("options", &options)?)?;
    let (mut text, mut next) = (String::new(), 0);
    Ok(LibraryJob::of(Box::new(move |seconds| {
        let is_done = spend_for(seconds, |_| {
            generator.print(next, &mut text);
            next += 1;
            next == generator.count()
        });
        match is_done {
            true => Break(Ok(text.as_str().into())),
            false => Continue(next as f64 / generator.count() as f64),
        }
    })))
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
    with_kind!(value("puzzle", kind)?, P => plain(&typed::parse_all::<P>(text)?))
}

/// One puzzle takes a few milliseconds, so it is made in one slice.
#[wasm_bindgen(js_name = libraryGenerateOne)]
pub fn generate_one(kind: JsValue, options: JsValue) -> Thrown<LibraryJob> {
    let options = &object("options", &options)?;
    let puzzle = with_kind!(value("puzzle", kind)?, P => plain(&typed::generate::<P>(options)?));
    Ok(LibraryJob::of(job::done(puzzle)))
}

#[wasm_bindgen(js_name = libraryGrade, unchecked_return_type = "PuzzleLevel | null")]
pub fn grade(puzzle: JsValue) -> Thrown {
    plain(&puzzle_of::<Sumdoku>(&puzzle)?.grade())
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

#[wasm_bindgen(js_name = librarySolveOne)]
pub fn solve_one(kind: JsValue, puzzle: JsValue, options: JsValue) -> Thrown<LibraryJob> {
    let SearchOptions { strategy, seed, seconds } = object("options", &options)?;
    let options = Options { strategy, seed, seconds, ..Options::default() };
    Ok(LibraryJob::of(with_kind!(value("puzzle", kind)?, P => {
        let puzzle = puzzle_of(&puzzle)?;
        let solving = job::solving(P::inside(&puzzle), &options.effort::<P>()?);
        job::map(solving, move |answer| plain(&P::solved(&puzzle, answer)))
    })))
}

/// How to check a Sumdoku.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
struct CheckOptions {
    /// Accept any valid grid, not only the smallest.
    any: bool,
}

#[wasm_bindgen(js_name = libraryCheckOne)]
pub fn check_one(
    kind: JsValue,
    puzzle: JsValue,
    solution: JsValue,
    options: JsValue,
) -> Thrown<LibraryJob> {
    let CheckOptions { any } = object("options", &options)?;
    let checking = with_kind!(value("puzzle", kind)?, P => {
        let puzzle = puzzle_of(&puzzle)?;
        let solution = (!solution.is_null()).then(|| entries::<P>("solution", &solution));
        typed::checking(P::inside(&puzzle), solution.transpose()?.as_ref(), any)
    });
    Ok(LibraryJob::of(job::map(checking, |check| plain(&check))))
}

#[wasm_bindgen(js_name = libraryHint)]
pub fn hint(kind: JsValue, puzzle: JsValue, position: JsValue) -> Thrown<LibraryJob> {
    let is_given = !position.is_null() && !position.is_undefined();
    Ok(LibraryJob::of(with_kind!(value("puzzle", kind)?, P => {
        let puzzle = puzzle_of(&puzzle)?;
        let position = is_given.then(|| entries::<P>("position", &position)).transpose()?;
        job::map(P::inside(&puzzle).hinting(position.as_ref())?, |hint| plain(&hint?))
    })))
}

fn puzzle_of<T: DeserializeOwned>(puzzle: &JsValue) -> Thrown<T> {
    if puzzle.is_array() || puzzle.is_instance_of::<Promise>() || !puzzle.is_object() {
        return Err(wrong_form("puzzle", "one object, such as parse and generate give", puzzle));
    }
    object("puzzle", puzzle)
}

fn entries<P: Typed>(what: &str, value: &JsValue) -> Thrown<P::Entries> {
    from_value(value.clone()).map_err(|_| wrong_form(what, P::FORM, value))
}

/// Names the two common slips: a missing `await`, and a whole result in place of its field.
fn wrong_form(what: &str, form: &str, value: &JsValue) -> JsValue {
    let advice = if value.is_instance_of::<Promise>() {
        ", found a promise; await it".to_owned()
    } else if value.is_object() && Reflect::has(value, &what.into()) == Ok(true) {
        format!(", found an object; pass its field `{what}`")
    } else {
        String::new()
    };
    js_sys::TypeError::new(&format!("expected the {what} as {form}{advice}")).into()
}

/// A call that works in slices, between which the caller may stop.
#[wasm_bindgen]
pub struct LibraryJob {
    job: Job<Thrown>,
    /// From 0 to 1.
    #[wasm_bindgen(readonly)]
    pub progress: f64,
}

#[wasm_bindgen]
impl LibraryJob {
    fn of(job: Job<Thrown>) -> Self {
        Self { job, progress: 0.0 }
    }

    /// The result, or `undefined` if there is more to do.
    pub fn advance(&mut self, seconds: f64) -> Thrown {
        let (result, share) = match (self.job)(seconds) {
            Break(result) => (result, 1.0),
            Continue(share) => (Ok(JsValue::UNDEFINED), share),
        };
        self.progress = self.progress.max(share);
        result
    }
}
