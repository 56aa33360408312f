// Small WebAssembly files, written out by hand so that the quick tests need no compiler.

const list = (...items: number[][]) => [items.length, ...items.flat()];
const sized = (bytes: number[]) => [bytes.length, ...bytes];
const name = (text: string) => sized([...Buffer.from(text)]);
const section = (id: number, ...items: number[][]) => [id, ...sized(list(...items))];
const constants = (...values: number[]) => values.flatMap((value) => [0x41, value]);

const I32 = 0x7f;
const [LOOP, END, DROP, CALL] = [[0x03, 0x40], 0x0b, 0x1a, 0x10];
const STORE = [0x36, 2, 0];
const STREAMS = ["wasi_snapshot_preview1.fd_read", "wasi_snapshot_preview1.fd_write"];

function program(body: number[], { imports = STREAMS, entry = "_start" } = {}) {
  return [
    ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    ...section(1, [0x60, 0, 0], [0x60, 4, I32, I32, I32, I32, 1, I32]),
    ...section(2, ...imports.map((path) => [...path.split(".").flatMap(name), 0, 1])),
    ...section(3, [0]),
    ...section(5, [0, 1]),
    ...section(7, [...name(entry), 0, imports.length], [...name("memory"), 2, 0]),
    ...section(10, sized([0, ...body, END])),
  ];
}

/** Reads up to 40 bytes to address 16, and writes them. The count that is read replaces the 40. */
export const ECHO = program([
  ...[...constants(0, 16), ...STORE, ...constants(4, 40), ...STORE],
  ...[...constants(0, 0, 1, 4), CALL, 0, DROP],
  ...[...constants(1, 0, 1, 8), CALL, 1, DROP],
]);
export const DOES_NOTHING = program([]);
export const LOOPS = program([...LOOP, 0x0c, 0, END]);
/** Grows by 50 pages until that gives -1, and then aborts. */
export const GRABS_MEMORY = program([
  ...LOOP,
  ...constants(50),
  0x40,
  0,
  ...constants(1),
  0x6a,
  0x0d,
  0,
  END,
  0,
]);
export const NO_MAIN = program([], { entry: "solve" });
export const ASKS_FOR_A_DOM = program([], { imports: ["env.alert"] });
