// localStorage and sessionStorage, which may be full, switched off or, in Node, missing.

export class WebStorage {
  /** A function, because merely naming a disabled storage throws. */
  constructor(private readonly storage: () => Storage | null) {}

  get(key: string): string | null {
    return this.attempt((storage) => storage.getItem(key));
  }

  /** Whether it was stored. */
  set(key: string, value: string): boolean {
    return this.attempt((storage) => storage.setItem(key, value)) !== null;
  }

  remove(key: string): void {
    this.attempt((storage) => storage.removeItem(key));
  }

  entries(prefix: string): [key: string, value: string][] {
    const keys = this.attempt((storage) =>
      Array.from({ length: storage.length }, (_, at) => storage.key(at)),
    );
    return (keys ?? []).flatMap((key) => (key?.startsWith(prefix) ? [[key, this.get(key) ?? ""]] : []));
  }

  private attempt<T>(use: (storage: Storage) => T): T | null {
    try {
      const storage = this.storage();
      return storage && use(storage);
    } catch {
      return null;
    }
  }
}
