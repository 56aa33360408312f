// Imports point one way, in Rust and in TypeScript, as docs/architecture.md lays out.
import { expect, test } from "vitest";
import { circles, type Import, pageImports, rustImports, sources } from "./imports.ts";

const PUZZLES = ["sumdoku", "sumgrid", "queens"];

/** Imports that go upwards, or sideways between parts that must not know each other. */
function wrongWay(floors: string[][], imports: Import[], partOf: (path: string) => string) {
  const floorOf = (path: string) => floors.findIndex((floor) => floor.includes(partOf(path)));
  expect(imports.length).toBeGreaterThan(50);
  const isWrong = ([from, to]) => floorOf(to) < 0 || floorOf(to) >= floorOf(from);
  const crossing = imports.filter(([from, to]) => partOf(from) !== partOf(to));
  return [...new Set(crossing.filter(isWrong).map(([from, to]) => `${from} imports ${to}`))];
}

test("the reader of Rust imports sees through re-exports, and finds a circle", () => {
  const imports = rustImports([
    { path: "lib.rs", code: "" },
    { path: "a/mod.rs", code: "pub use deep::{Other, Thing as Renamed};" },
    { path: "a/deep.rs", code: "fn f() { crate::b::g() }" },
    { path: "b.rs", code: "use crate::{a::{self}}; fn g(_: a::Renamed) {}" },
  ]);
  expect(imports).toContainEqual(["b", "a/deep"]);
  expect(circles(imports)).toEqual(["a → b → a"]);
});

const rust = rustImports(sources("src", /\.rs$/)).filter((modules) => !modules.includes(""));

test("Rust imports point down, and puzzles never import each other", () => {
  const floors = [
    ["grid", "number", "parallel", "rng", "slicing"],
    ["text"],
    ["error", "outcome"],
    ["search"],
    ["options"],
    ["puzzle"],
    PUZZLES,
    ["registry"],
    ["batch"],
    ["public"],
    ["wasm", "cli"],
  ];
  expect(wrongWay(floors, rust, (path) => path.split("/")[0])).toEqual([]);
});

test("within a puzzle's folder, imports point down", () => {
  const floors = [
    ["puzzle"],
    ["data", "attacks", "score"],
    ["format", "check"],
    ["judge", "solver"],
    ["generate"],
    ["options", "judging"],
    ["contest", "play"],
    ["watch"],
  ];
  const isInPuzzle = (path: string) => PUZZLES.some((name) => path.startsWith(`${name}/`));
  const partOf = (path: string) => path.split("/")[1].replace(/^(logic|count)$/, "solver");
  const inner = rust.filter((modules) => modules.every(isInPuzzle));
  expect(wrongWay(floors, inner, partOf)).toEqual([]);
});

test("Rust has no circle of imports", () => {
  expect(circles(rust)).toEqual([]);
});

test("batches know no puzzle by name", () => {
  const named = rust.filter(([from, to]) => from.startsWith("batch") && PUZZLES.includes(to.split("/")[0]));
  expect(named).toEqual([]);
});

test("a solver imports nothing of Watch's", () => {
  const ofSolvers = rust.filter(([from]) => /^\w+\/(solver|count)\b/.test(from));
  expect(ofSolvers.length).toBeGreaterThan(50);
  const isWatchs = (path: string) => /^\w+\/watch\b|^search\/(?!clock$)/.test(path);
  expect(ofSolvers.filter(([, to]) => isWatchs(to))).toEqual([]);
});

test("a checker imports only the rules and the formats of its puzzle, and no search", () => {
  const imports = rust.filter(([from]) => /^\w+\/(check|judge|attacks|score)\b/.test(from));
  const ofCheckers = imports.filter(([from]) => PUZZLES.includes(from.split("/")[0]));
  expect(new Set(ofCheckers.map(([from]) => from)).size).toBeGreaterThanOrEqual(8);
  const allowed = /^(grid|number|outcome|text)\b|^\w+(\/(puzzle|format|check|attacks|score)\b|$)/;
  expect(ofCheckers.filter(([, to]) => !allowed.test(to) || to === "search")).toEqual([]);
});

test("a format imports no solver, and nothing that is built on one", () => {
  const ofFormats = rust.filter(([from]) => /^\w+\/format\b/.test(from));
  expect(new Set(ofFormats.map(([from]) => from.split("/")[0]))).toEqual(new Set(PUZZLES));
  const solving = /^search\b|^\w+\/(solver|count|logic|generate|play|watch|contest)\b/;
  expect(ofFormats.filter(([, to]) => solving.test(to))).toEqual([]);
});

const page = sources("www/src", /\.tsx?$/);

test("the page's imports point down, and puzzles never import each other", () => {
  const floors = [
    ["worker", "styles"],
    ["state"],
    ["ui", "programs"],
    ["puzzles"],
    PUZZLES.map((name) => `puzzles/${name}`),
    ["puzzles/registry.ts"],
    ["play", "watch", "contest", "library"],
    ["app"],
  ];
  const partOf = (path: string) => /^puzzles\/(\w+(?=\/)|registry\.ts)|^\w+/.exec(path)[0];
  expect(wrongWay(floors, page.flatMap(pageImports), partOf)).toEqual([]);
});

test("the page's code has no circle of imports", () => {
  expect(circles(page.flatMap(pageImports))).toEqual([]);
});

const withoutTypes = page.flatMap(({ path, code }) =>
  pageImports({ path, code: code.replace(/(import|export) type [^;]+;/g, "") }),
);

test("only worker/ loads the wasm", () => {
  const loaders = withoutTypes.filter(([, to]) => to.startsWith("worker/wasm/"));
  expect(new Set(loaders.map(([from]) => from.split("/")[0]))).toEqual(new Set(["worker"]));
});

test("state/ never touches the DOM", () => {
  const touching = page.filter(
    ({ path, code }) => path.startsWith("state/") && /\b(document|window)\.\w/.test(code),
  );
  expect(touching.map(({ path }) => path)).toEqual([]);
});
