// Imports point one way, in Rust and in TypeScript, as docs/architecture.md lays out.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

function sources(folder: string, ending: RegExp) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => ending.test(path) && !path.startsWith("worker/wasm/"))
    .map((path) => ({ path, code: readFileSync(`${folder}/${path}`, "utf8").replace(/^\s*\/\/.*$/gm, "") }));
}

/** Imports that go upwards, or sideways between parts that must not know each other. */
function wrongWay(floors: string[][], imports: [file: string, from: string, to: string][]) {
  const floorOf = (part: string) => floors.findIndex((floor) => floor.includes(part));
  expect(imports.length).toBeGreaterThan(50);
  return imports
    .filter(([, from, to]) => floorOf(to) < 0 || (from !== to && floorOf(to) >= floorOf(from)))
    .map(([file, , to]) => `${file} imports ${to}`);
}

const rust = sources("src", /\.rs$/).filter(({ path }) => path !== "lib.rs");

/** Every `use` statement, and every path spelled out from the crate's root. */
function rustPaths(code: string) {
  return code.match(/\buse [^;]+;|\b(?:crate|super|gridwright)::[\w:]+/g) ?? [];
}

test("Rust imports point down, and puzzles never import each other", () => {
  const floors = [
    ["grid", "number", "parallel", "rng", "sorting"],
    ["search", "text"],
    ["sumdoku", "sumgrid", "queens"],
    ["api"],
    ["wasm", "cli"],
  ];
  const imports = rust.flatMap(({ path, code }) =>
    rustPaths(code)
      .flatMap((statement) => {
        const rest = /\b(?:crate|gridwright)::(.*)/s.exec(statement)?.[1] ?? "";
        const heads = rest
          .replace(/::\{[^{}]*\}/g, "")
          .replace(/[{};\s]/g, "")
          .split(",");
        return heads.map((head) => head.split("::")[0]);
      })
      .filter((name) => floors.flat().includes(name))
      .map((to) => [path, path.split(/[/.]/)[0], to]),
  );
  expect(wrongWay(floors, imports)).toEqual([]);
});

test("a checker imports no solver", () => {
  const checkers = rust.filter(({ path }) => /^(sumdoku|sumgrid|queens)\/(check|attacks|score)\b/.test(path));
  expect(checkers.length).toBeGreaterThanOrEqual(5);
  const solving = /\b(engine|solver|Solver|solve|logic|search|count|Count)\b/;
  const found = checkers.flatMap(({ path, code }) =>
    rustPaths(code)
      .filter((statement) => solving.test(statement))
      .map((statement) => `${path}: ${statement}`),
  );
  expect(found).toEqual([]);
});

const page = sources("www/src", /\.tsx?$/);

function pageImports({ path, code }) {
  const specifiers = [...code.matchAll(/(?:from|import)\s*\(?"(\.[^"]+)"/g)];
  return specifiers.map(([, specifier]) => posix.join(posix.dirname(path), specifier));
}

test("the page's imports point down, and puzzles never import each other", () => {
  const rooms = ["puzzles/sumdoku", "puzzles/sumgrid", "puzzles/queens"];
  const floors = [
    ["worker", "styles"],
    ["state"],
    ["ui"],
    ["puzzles/room.ts"],
    rooms,
    ["puzzles/rooms.ts"],
    ["watch", "library"],
    ["contest"],
    ["app"],
  ];
  const partOf = (path: string) => path.split("/", path.startsWith("puzzles/") ? 2 : 1).join("/");
  const imports = page.flatMap((file) =>
    pageImports(file).map((to) => [file.path, partOf(file.path), partOf(to)]),
  );
  expect(wrongWay(floors, imports)).toEqual([]);
});

test("only worker/ loads the wasm", () => {
  const withoutTypes = page.map(({ path, code }) => ({
    path,
    code: code.replace(/import type [^;]+;/g, ""),
  }));
  const loaders = withoutTypes.filter((file) =>
    pageImports(file).some((to) => to.startsWith("worker/wasm/")),
  );
  expect(new Set(loaders.map(({ path }) => path.split("/")[0]))).toEqual(new Set(["worker"]));
});

test("state/ never touches the DOM", () => {
  const touching = page.filter(
    ({ path, code }) => path.startsWith("state/") && /\b(document|window)\.\w/.test(code),
  );
  expect(touching.map(({ path }) => path)).toEqual([]);
});
