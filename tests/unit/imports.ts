// Reads which file imports which, in Rust and in TypeScript. A module is named by its path.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

export type Import = [from: string, to: string];

export function sources(folder: string, ending: RegExp) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => ending.test(path) && !path.startsWith("worker/wasm/"))
    .map((path) => ({ path, code: readFileSync(`${folder}/${path}`, "utf8").replace(/^\s*\/\/.*$/gm, "") }));
}

export function pageImports({ path, code }): Import[] {
  const specifiers = [...code.matchAll(/(?:from|import)\s*\(?"(\.[^"]+)"/g)];
  return specifiers.map(([, specifier]) => [path, posix.join(posix.dirname(path), specifier)]);
}

/** `a::{b, c::{d}}` becomes `a::b` and `a::c::d`. */
function flatten(tree: string): string[] {
  const innermost = /([\w:]*)\{([^{}]*)\}/;
  if (!innermost.test(tree)) return tree.split(",").map((path) => path.trim().replace(/::self\b/, ""));
  const spread = (_, prefix, names) => names.replace(/\s*([^,\s][^,]*)/g, `${prefix}$1`);
  return flatten(tree.replace(innermost, spread));
}

/** Follows each path through `use` statements and re-exports to the module that defines its item. */
export function rustImports(files: { path: string; code: string }[]): Import[] {
  const modules = new Map();
  for (const file of files) {
    const code = file.code.replace(/^#\[cfg\(test\)\].*/ms, "");
    const used = [...code.matchAll(/\buse ([^;]+);/g)].flatMap(([, tree]) => flatten(tree));
    const bound = new Map(used.map((path) => [/\w*$/.exec(path)[0], path.split(" as ")[0]]));
    const spelled = code.replace(/\buse [^;]+;/g, "").match(/\w+(::\w+)+/g) ?? [];
    const name = file.path.replace(/(\/mod|\/main|^lib)?\.rs$/, "");
    modules.set(name, { bound, paths: [...used.map((path) => path.split(" as ")[0]), ...spelled] });
  }
  const resolve = (module: string, [head, ...rest]: string[]): string => {
    const child = `${module}/${head}`.replace(/^\//, "");
    const alias = modules.get(module).bound.get(head);
    if (head === "crate") return resolve(module.startsWith("cli") ? "cli" : "", rest);
    if (head === "gridwright" || head === "internal") return resolve("", rest);
    if (head === "super") return resolve(module.replace(/\/?\w+$/, ""), rest);
    if (modules.has(child)) return resolve(child, rest);
    const target = alias?.split("::");
    return target && target[0] !== head ? resolve(module, [...target, ...rest]) : module;
  };
  return [...modules].flatMap(([name, { paths }]) =>
    paths.map((path) => [name, resolve(name, path.split("::"))]).filter(([from, to]) => from !== to),
  );
}

/** Each circle of imports between the files and folders that share a folder. */
export function circles(imports: Import[]): string[] {
  const next = new Map<string, Set<string>>();
  for (const paths of imports) {
    const [from, to] = paths.map((path) => path.split("/"));
    const depth = from.findIndex((part, index) => part !== to[index]) + 1;
    // A Rust module and its own parts may know each other.
    if (depth === 0 || depth > to.length || paths.includes("")) continue;
    const [source, target] = [from, to].map((parts) => parts.slice(0, depth).join("/"));
    next.set(source, (next.get(source) ?? new Set()).add(target));
  }
  const found = [];
  const seen = new Set();
  const visit = (node: string, trail: string[]) => {
    if (trail.includes(node)) found.push([...trail.slice(trail.indexOf(node)), node].join(" → "));
    if (seen.has(node)) return;
    seen.add(node);
    for (const target of next.get(node) ?? []) visit(target, [...trail, node]);
  };
  for (const node of next.keys()) visit(node, []);
  return found;
}
