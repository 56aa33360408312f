// Rewrites a program so that it calls JavaScript now and then, which is the only place where WebKit can stop it.
import { type Bytes, joined, KIND, Reader, SECTION, type Sections, sized } from "./binary.ts";
import { bridge, COUNTER, exported, FUNCTION_REFERENCE, FUNCTION_TYPE, OP } from "./instructions.ts";

/** A power of two. A lap is a call, or a turn of a loop. */
const LAPS_PER_CALL = 2 ** 20;
const LOOP = 0x03;
const NO_VALUES = [FUNCTION_TYPE, 0, 0];

/** What follows an opcode: so many LEB128 numbers, and then so many bytes. */
type Operands = [first: number, last: number, numbers: number, bytes?: number][];

/** Opcodes that are not listed have no operands. */
const PLAIN: Operands = [
  [0x02, 0x04, 1], // blocks
  [0x06, 0x09, 1], // exceptions
  [0x0c, 0x0d, 1], // branches
  [0x10, 0x10, 1], // calls
  [0x11, 0x11, 2],
  [0x12, 0x12, 1],
  [0x13, 0x13, 2],
  [0x18, 0x18, 1],
  [0x1c, 0x1c, 2], // select with its type
  [0x20, 0x26, 1], // variables
  [0x28, 0x3e, 2], // loads and stores
  [0x3f, 0x42, 1], // the memory's size, and constants
  [0x43, 0x43, 0, 4],
  [0x44, 0x44, 0, 8],
  [0xd0, 0xd0, 1], // references
  [0xd2, 0xd2, 1],
];
const BRANCH_TABLE = 0x0e;
const PREFIXED: Record<number, Operands> = {
  // Whole ranges of memory and of tables.
  252: [
    [8, 8, 2],
    [9, 9, 1],
    [10, 10, 2],
    [11, 11, 1],
    [12, 12, 2],
    [13, 13, 1],
    [14, 14, 2],
    [15, 17, 1],
  ],
  // Vectors.
  253: [
    [0, 11, 2],
    [12, 13, 0, 16],
    [21, 34, 0, 1],
    [84, 91, 2, 1],
    [92, 93, 2],
  ],
};
/** Typed references, try_table, garbage collection and atomics. */
const UNKNOWN = [0x14, 0x15, 0x1f, 0xd5, 0xd6, 0xfb, 0xfe];

function skipOperands(opcode: number, reader: Reader): void {
  if (UNKNOWN.includes(opcode)) throw new Error(`the instruction ${opcode}`);
  const prefixed = PREFIXED[opcode];
  const code = prefixed ? reader.number() : opcode;
  const operands = (prefixed ?? PLAIN).find(([first, last]) => first <= code && code <= last);
  const numbers = opcode === BRANCH_TABLE ? reader.number() + 1 : (operands?.[2] ?? 0);
  for (let read = 0; read < numbers; read++) reader.number();
  reader.offset += operands?.[3] ?? 0;
}

/** Puts `lap` at the start of a function, and of each of its loops. */
function withLaps(body: Bytes, lap: Bytes): Bytes {
  const reader = new Reader(body);
  reader.list(() => [reader.number(), reader.number()]);
  const places = [reader.offset];
  while (reader.hasMore) {
    const opcode = body[reader.offset++] as number;
    skipOperands(opcode, reader);
    if (opcode === LOOP) places.push(reader.offset);
  }
  const rest = places.flatMap((place, index) => [lap, body.subarray(place, places[index + 1])]);
  return joined([body.subarray(0, places[0]), joined(rest)]);
}

/** Returns the bridge whose function belongs in the exported table "laps". The program imports only functions. */
export function makeStoppable(sections: Sections): Bytes {
  const bodies = sections.read(SECTION.code).list((reader) => reader.sized());
  const type = sections.append(SECTION.type, [NO_VALUES]);
  const laps = sections.append(SECTION.global, [COUNTER]);
  const table = sections.append(SECTION.table, [[FUNCTION_REFERENCE, 0, 1]]);
  sections.append(SECTION.export, [exported("laps", KIND.table, table)]);
  const lap = joined([
    ...[OP.getGlobal(laps), OP.constant(1), OP.add, OP.setGlobal(laps)],
    ...[OP.getGlobal(laps), OP.constant(LAPS_PER_CALL - 1), OP.and, OP.isZero, OP.if],
    ...[OP.constant(0), OP.callIndirect(type, table), OP.end],
  ]);
  sections.delete(SECTION.code);
  sections.append(
    SECTION.code,
    bodies.map((body) => sized(withLaps(body, lap))),
  );
  return bridge(Uint8Array.of(1, ...NO_VALUES), 1);
}
