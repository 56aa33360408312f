//! The library's functions, which the npm package and the page call. The package's callers may pass
//! anything, so all values arrive as `JsValue`.

use super::{Thrown, Work};
use crate::batch::{Generator, Options, Solving};
use crate::public::typed::{self, Typed};
use crate::registry::with_kind;
use crate::{Error, Sumdoku};
use js_sys::{Array, BigInt, Number, Object, Promise, Reflect};
use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{Deserializer, Serializer, from_value};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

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

/// The error for a value that cannot be read, with `what` as the name of that value.
fn named_error(what: &str, error: serde_wasm_bindgen::Error) -> JsValue {
    let reason = String::from(JsValue::from(error).unchecked_into::<js_sys::Error>().message());
    // Reading null or a number as an array throws the engine's own error about `Reflect.get`.
    let reason = if reason.contains("Reflect.get") {
        "expected an array, found a single value"
    } else {
        &reason
    };
    js_sys::Error::new(&format!("{what}: {reason}")).into()
}

fn value<T: DeserializeOwned>(what: &str, value: JsValue) -> Thrown<T> {
    from_value(value).map_err(|error| named_error(what, error))
}

/// Reads an object by its own keys. `from_value` asks only for the fields that it knows, and would
/// not notice a misspelt one.
fn object<T: DeserializeOwned>(what: &str, object: &JsValue) -> Thrown<T> {
    let not_an_object = || JsError::new(&format!("expected the {what} as an object"));
    let entries = Object::entries(Object::try_from(object).ok_or_else(not_an_object)?);
    let mut fields = entries.iter().filter_map(|entry| {
        let entry: Array = entry.unchecked_into();
        let name = entry.get(0).as_string()?;
        let value = entry.get(1);
        (!value.is_undefined()).then(|| (name, Deserializer::from(as_bigint_if_large(value))))
    });
    // An error names the field that was being read, unless it comes after the last.
    let mut place = what.to_owned();
    let fields = std::iter::from_fn(|| {
        let field = fields.next();
        place = field.as_ref().map_or(what.to_owned(), |(name, _)| format!("{what}.{name}"));
        field
    });
    T::deserialize(MapDeserializer::new(fields)).map_err(|error| named_error(&place, error))
}

/// Serde refuses a whole number past 2⁵³, such as a large seed or cap, unless it is a `BigInt`.
/// This makes one from the digits that JavaScript prints for the number.
fn as_bigint_if_large(value: JsValue) -> JsValue {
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

#[wasm_bindgen(js_name = libraryGenerate, unchecked_return_type = "Work<unknown>")]
pub fn generate(kind: JsValue, options: JsValue) -> Thrown<Work> {
    let generator = Generator::new(value("puzzle", kind)?, &object("options", &options)?)?;
    Ok(Work::of(async move { Ok(generator.text().await.into()) }))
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

#[wasm_bindgen(js_name = libraryGenerateOne, unchecked_return_type = "Work<unknown>")]
pub fn generate_one(kind: JsValue, options: JsValue) -> Thrown<Work> {
    let options = object("options", &options)?;
    Ok(with_kind!(value("puzzle", kind)?, P => {
        Work::of(async move { plain(&typed::generate::<P>(&options).await?) })
    }))
}

#[wasm_bindgen(js_name = libraryGrade, unchecked_return_type = "Level | null")]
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

#[wasm_bindgen(js_name = librarySolveOne, unchecked_return_type = "Work<unknown>")]
pub fn solve_one(kind: JsValue, puzzle: JsValue, options: JsValue) -> Thrown<Work> {
    let SearchOptions { strategy, seed, seconds } = object("options", &options)?;
    let options = Options { strategy, seed, seconds, ..Options::default() };
    Ok(with_kind!(value("puzzle", kind)?, P => {
        let puzzle = puzzle_of(&puzzle)?;
        let solving = Solving::new(P::puzzle(&puzzle), &options.effort::<P>()?);
        Work::of(async move { plain(&P::solved(&puzzle, solving.run().await)) })
    }))
}

/// How to check a Sumdoku.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
struct CheckOptions {
    /// Accept any valid grid, not only the smallest.
    any: bool,
}

/// Whether a solution is right.
#[derive(Serialize, Tsify)]
struct PuzzleCheck {
    /// For sum-grid: the solution is valid, whatever its error.
    accepted: bool,
    /// In words, without capital or full stop. Empty where `accepted` says it all.
    reason: String,
    /// The `[row, column]` cells that break a rule, counted from 0.
    cells: Vec<(u32, u32)>,
    /// The error of a valid sum-grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<f64>,
}

#[wasm_bindgen(js_name = libraryCheckOne, unchecked_return_type = "Work<unknown>")]
pub fn check_one(
    kind: JsValue,
    puzzle: JsValue,
    solution: JsValue,
    options: JsValue,
) -> Thrown<Work> {
    let CheckOptions { any } = object("options", &options)?;
    Ok(with_kind!(value("puzzle", kind)?, P => {
        let puzzle = puzzle_of(&puzzle)?;
        let solution = (!solution.is_null()).then(|| entries::<P>("solution", &solution));
        let solution = solution.transpose()?;
        Work::of(async move {
            let verdict = typed::check(P::puzzle(&puzzle), solution.as_ref(), any).await;
            let accepted = verdict.is_accepted();
            let error = verdict.scores.error;
            plain(&PuzzleCheck { accepted, reason: verdict.reason, cells: verdict.cells, error })
        })
    }))
}

#[wasm_bindgen(js_name = libraryHint, unchecked_return_type = "Work<unknown>")]
pub fn hint(kind: JsValue, puzzle: JsValue, position: JsValue) -> Thrown<Work> {
    let is_given = !position.is_null() && !position.is_undefined();
    Ok(with_kind!(value("puzzle", kind)?, P => {
        let puzzle = puzzle_of(&puzzle)?;
        let position = is_given.then(|| entries::<P>("position", &position)).transpose()?;
        Work::of(async move { plain(&P::puzzle(&puzzle).next_hint(position.as_ref()).await?) })
    }))
}

fn puzzle_of<T: DeserializeOwned>(puzzle: &JsValue) -> Thrown<T> {
    if puzzle.is_array() || puzzle.is_instance_of::<Promise>() || !puzzle.is_object() {
        return Err(type_error("puzzle", "one object, such as parse and generate give", puzzle));
    }
    object("puzzle", puzzle)
}

fn entries<P: Typed>(what: &str, value: &JsValue) -> Thrown<P::Entries> {
    from_value(value.clone()).map_err(|_| type_error(what, P::FORM, value))
}

/// Its message points out the two common mistakes: a missing `await`, and a whole result in place of its field.
fn type_error(what: &str, form: &str, value: &JsValue) -> JsValue {
    let advice = if value.is_instance_of::<Promise>() {
        ", found a promise; await it".to_owned()
    } else if value.is_object() && Reflect::has(value, &what.into()) == Ok(true) {
        format!(", found an object; pass its field `{what}`")
    } else {
        String::new()
    };
    js_sys::TypeError::new(&format!("expected the {what} as {form}{advice}")).into()
}
