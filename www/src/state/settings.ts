// Small preferences, kept apart from the games.
import { type Signal, signal } from "@preact/signals";
import type { WebStorage } from "./web-storage.ts";

/** Something that the page can do for a player, or leave to them. */
export interface Assist {
  /** Unique among all puzzles, and stored: "sumdoku-conflicts". */
  id: string;
  label: string;
  startsOn: boolean;
}

export const THEMES = ["system", "light", "dark"] as const;
export const TIMER: Assist = { id: "timer", label: "Show the timer", startsOn: true };

const PREFIX = "gridwright:";
const NAME = /^[\w-]+$/;

export class Settings {
  private readonly values = new Map<string, Signal<string | null>>();

  /** A storage that fails is not reported, since a preference is easily set again. */
  constructor(private readonly storage?: WebStorage) {}

  /** The stored choice, or else the first. Reading it subscribes to it. */
  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice {
    const stored = this.stored(name).value;
    return choices.find((choice) => choice === stored) ?? (choices[0] as Choice);
  }

  /** The stored text, whatever it is. */
  text(name: string): string | null {
    return this.stored(name).peek();
  }

  choose(name: string, choice: string): void {
    this.stored(name).value = choice;
    this.storage?.set(PREFIX + name, choice);
  }

  isOn({ id, startsOn }: Assist): boolean {
    return this.choice(id, startsOn ? ["on", "off"] : ["off", "on"]) === "on";
  }

  turn({ id }: Assist, on: boolean): void {
    this.choose(id, on ? "on" : "off");
  }

  /** Every stored choice, for an export. Keys with a further colon hold something else. */
  all(): Record<string, string> {
    const entries = this.storage?.entries(PREFIX) ?? [];
    const named = entries.map(([key, choice]) => [key.slice(PREFIX.length), choice] as const);
    return Object.fromEntries(named.filter(([name]) => NAME.test(name)));
  }

  /** Takes the choices that have not been made here, and says how many there were. */
  add(choices: Readonly<Record<string, string>>): number {
    const added = Object.entries(choices).filter(([name]) => NAME.test(name) && !this.stored(name).peek());
    for (const [name, choice] of added) this.choose(name, choice);
    return added.length;
  }

  private stored(name: string): Signal<string | null> {
    const value = this.values.get(name) ?? signal(this.storage?.get(PREFIX + name) ?? null);
    this.values.set(name, value);
    return value;
  }
}
