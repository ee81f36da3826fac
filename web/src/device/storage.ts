// What the browser remembers. Storage can be blocked or full, so memory stands in for it.

const PREFIX = "parlour.1."; // The version of everything stored here.
const ROOM_LIFE_MS = 48 * 3_600_000;

interface Stored {
  savedMs: number;
  value: unknown;
}

class SafeStorage {
  readonly #unstored = new Map<string, unknown>();

  // Merely naming `localStorage` throws where it is blocked.
  constructor(private readonly storage: () => Storage) {}

  read(key: string): unknown {
    return this.#unstored.has(key) ? this.#unstored.get(key) : this.stored(key)?.value;
  }

  /** Writing `undefined` removes the key. */
  write(key: string, value: unknown): void {
    try {
      if (value === undefined) this.storage().removeItem(PREFIX + key);
      else this.storage().setItem(PREFIX + key, JSON.stringify({ savedMs: Date.now(), value }));
      this.#unstored.delete(key);
    } catch {
      this.#unstored.set(key, value);
    }
  }

  stored(key: string): Stored | undefined {
    try {
      return JSON.parse(this.storage().getItem(PREFIX + key) ?? "") as Stored;
    } catch {
      return undefined;
    }
  }

  keys(start: string): string[] {
    try {
      const ours = Object.keys(this.storage()).filter((key) => key.startsWith(PREFIX + start));
      return ours.map((key) => key.slice(PREFIX.length));
    } catch {
      return [...this.#unstored.keys()].filter((key) => key.startsWith(start));
    }
  }
}

export const onDevice = new SafeStorage(() => localStorage);
export const inTab = new SafeStorage(() => sessionStorage);

/** Keys that start with "room." hold seats and drafts, which outlive their room to no purpose. */
export function forgetOldRooms(): void {
  for (const key of onDevice.keys("room.")) {
    const savedMs = onDevice.stored(key)?.savedMs ?? 0;
    if (Date.now() - savedMs > ROOM_LIFE_MS) onDevice.write(key, undefined);
  }
}
