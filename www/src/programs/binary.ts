// Reads and writes the sections of a WebAssembly file that the browser has already found valid.

export type Bytes = Uint8Array<ArrayBuffer>;

/** In the order in which a file has them. */
export const SECTION = {
  custom: 0,
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  memory: 5,
  tag: 13,
  global: 6,
  export: 7,
  start: 8,
  element: 9,
  dataCount: 12,
  code: 10,
  data: 11,
} as const;

export const KIND = { function: 0, table: 1, memory: 2, global: 3 } as const;

export const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

export class Reader {
  offset = 0;

  /** A missing section reads as an empty list. */
  constructor(private readonly bytes: Bytes = Uint8Array.of(0)) {}

  get hasMore(): boolean {
    return this.offset < this.bytes.length;
  }

  /** An unsigned LEB128 number. */
  number(): number {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.bytes[this.offset++] ?? 0;
      value += (byte % 128) * weight;
      if (byte < 128) return value;
    }
  }

  /** Bytes that follow their count. */
  sized(): Bytes {
    const length = this.number();
    this.offset += length;
    return this.bytes.subarray(this.offset - length, this.offset);
  }

  list<Item>(read: (reader: Reader) => Item): Item[] {
    return Array.from({ length: this.number() }, () => read(this));
  }

  rest(): Bytes {
    return this.bytes.subarray(this.offset);
  }
}

export function joined(chunks: ArrayLike<number>[]): Bytes {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let length = 0;
  for (const chunk of chunks) {
    whole.set(chunk, length);
    length += chunk.length;
  }
  return whole;
}

/** LEB128, in a form that reads the same as a signed and as an unsigned number. */
export function number(value: number): number[] {
  return value < 64 ? [value] : [(value % 128) + 128, ...number(Math.floor(value / 128))];
}

export const sized = (bytes: ArrayLike<number>): Bytes => joined([number(bytes.length), bytes]);
export const name = (text: string): Bytes => sized(new TextEncoder().encode(text));

/** Of the custom sections, such as debugging information, only a leading one is kept, which Emscripten needs. */
export class Sections extends Map<number, Bytes> {
  static of(file: Bytes): Sections {
    const sections = new Sections();
    const reader = new Reader(file.subarray(HEADER.length));
    while (reader.hasMore) {
      const id = reader.number();
      const content = reader.sized();
      if (id !== SECTION.custom || sections.size === 0) sections.set(id, content);
    }
    return sections;
  }

  read(id: number): Reader {
    return new Reader(this.get(id));
  }

  /** Adds items to the end of a section, and returns how many it had. */
  append(id: number, items: ArrayLike<number>[]): number {
    const reader = this.read(id);
    const count = reader.number();
    this.set(id, joined([number(count + items.length), reader.rest(), joined(items)]));
    return count;
  }

  toFile(): Bytes {
    const present = Object.values(SECTION).filter((id) => this.has(id));
    return joined([HEADER, ...present.flatMap((id) => [[id], sized(this.get(id) ?? [])])]);
  }
}
