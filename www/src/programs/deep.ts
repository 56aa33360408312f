// Rewrites a program so that it can recurse far deeper than a browser's stack allows.
//
// Each function moves to a new index, and a wrapper takes its place. The wrappers count the depth, and
// at every CALLS_PER_STACK they call out to sandboxed/stacks.ts, which goes on with a new stack.
// The wrappers cost time, so a program is run like this only after its stack has overflowed.
import { type Bytes, joined, KIND, number, type Reader, SECTION, Sections, sized } from "./binary.ts";
import { bridge, COUNTER, exported, FUNCTION_REFERENCE, FUNCTION_TYPE, I32, OP } from "./instructions.ts";

export interface Deepened {
  file: Bytes;
  /** For each of the program's types. */
  bridge: Bytes;
}

/** A power of two. A stack has about a megabyte. */
const CALLS_PER_STACK = 1024;

/** The types that can pass through JavaScript. */
const NUMBERS = [I32, 0x7e, 0x7d, 0x7c];
interface Signature {
  parameters: number;
  hasOnlyNumbers: boolean;
}

/** The indices of what the wrappers use. */
interface Added {
  depth: number;
  callee: number;
  table: number;
}

function signature(reader: Reader): Signature {
  if (reader.number() !== FUNCTION_TYPE) throw new Error("a type that is no function's");
  const parameters = reader.sized();
  const results = reader.sized();
  const hasOnlyNumbers = [...parameters, ...results].every((type) => NUMBERS.includes(type));
  return { parameters: parameters.length, hasOnlyNumbers };
}

function wrapper(moved: number, type: number, parameters: number, { depth, callee, table }: Added): Bytes {
  const noLocals = [0];
  const passOn = Array.from({ length: parameters }, (_, index) => OP.getLocal(index));
  const count = (change: number[]): number[][] => [
    OP.getGlobal(depth),
    OP.constant(1),
    change,
    OP.setGlobal(depth),
  ];
  const ifThereIsRoom = [OP.getGlobal(depth), OP.constant(CALLS_PER_STACK - 1), OP.and, OP.if];
  return joined([
    noLocals,
    ...count(OP.add),
    ...ifThereIsRoom,
    ...[...passOn, OP.call(moved), ...count(OP.subtract), OP.return, OP.end],
    ...[OP.constant(moved), OP.setGlobal(callee)],
    ...[...passOn, OP.constant(type), OP.callIndirect(type, table), ...count(OP.subtract), OP.end],
  ]);
}

/** `plain` is the file, compiled. */
export function deepened(file: Bytes, plain: WebAssembly.Module): Deepened {
  const imports = WebAssembly.Module.imports(plain);
  const imported = (kind: WebAssembly.ImportExportKind): number =>
    imports.filter((it) => it.kind === kind).length;
  const importedFunctions = imported("function");
  const sections = Sections.of(file);
  const signatures = sections.read(SECTION.type).list(signature);
  const types = sections.read(SECTION.function).list((reader) => reader.number());
  const bodies = sections.read(SECTION.code).list((reader) => reader.sized());

  const depth = imported("global") + sections.append(SECTION.global, [COUNTER, COUNTER]);
  const table =
    imported("table") +
    sections.append(SECTION.table, [[FUNCTION_REFERENCE, 0, ...number(signatures.length)]]);
  const added = { depth, callee: depth + 1, table };
  const exports = [
    exported("stacks.callee", KIND.global, added.callee),
    exported("stacks.table", KIND.table, table),
  ];

  const movedTypes: number[][] = [];
  for (const [index, type] of types.entries()) {
    const { parameters, hasOnlyNumbers } = signatures[type] as Signature;
    if (!hasOnlyNumbers) continue;
    const moved = importedFunctions + bodies.length;
    bodies.push(bodies[index] as Bytes);
    bodies[index] = wrapper(moved, type, parameters, added);
    movedTypes.push(number(type));
    exports.push(exported(`stacks.${moved}`, KIND.function, moved));
  }
  sections.append(SECTION.function, movedTypes);
  sections.append(SECTION.export, exports);
  sections.delete(SECTION.code);
  sections.append(SECTION.code, bodies.map(sized));
  return { file: sections.toFile(), bridge: bridge(sections.get(SECTION.type) as Bytes, signatures.length) };
}
