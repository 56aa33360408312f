// The pieces that are added to a WebAssembly file when it is rewritten.
import { type Bytes, joined, KIND, name, number, SECTION, Sections } from "./binary.ts";

export const FUNCTION_TYPE = 0x60;
export const FUNCTION_REFERENCE = 0x70;
export const I32 = 0x7f;

export const OP = {
  if: [0x04, 0x40],
  end: [0x0b],
  return: [0x0f],
  add: [0x6a],
  subtract: [0x6b],
  and: [0x71],
  isZero: [0x45],
  call: (index: number): number[] => [0x10, ...number(index)],
  callIndirect: (type: number, table: number): number[] => [0x11, ...number(type), ...number(table)],
  getLocal: (index: number): number[] => [0x20, ...number(index)],
  getGlobal: (index: number): number[] => [0x23, ...number(index)],
  setGlobal: (index: number): number[] => [0x24, ...number(index)],
  constant: (value: number): number[] => [0x41, ...number(value)],
};

/** A global that can be changed, and starts at 0. */
export const COUNTER = [I32, 1, ...OP.constant(0), ...OP.end];

export const exported = (as: string, kind: number, index: number): Bytes =>
  joined([name(as), [kind], number(index)]);

/** A module that exports its one import under each type, since a table holds no JavaScript functions. */
export function bridge(types: Bytes, count: number): Bytes {
  const indices = [...Array(count).keys()];
  const imported = (type: number): Bytes =>
    joined([name("page"), name("call"), [KIND.function], number(type)]);
  const sections = new Sections([[SECTION.type, types]]);
  sections.append(SECTION.import, indices.map(imported));
  sections.append(
    SECTION.export,
    indices.map((type) => exported(`${type}`, KIND.function, type)),
  );
  return sections.toFile();
}
