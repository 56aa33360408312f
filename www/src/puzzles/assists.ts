// Lets a board follow an assist wherever it is drawn: in any mode, in a dialog, in an image or on paper.
import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Assist, Settings } from "../state/settings.ts";

export const SettingsContext: Context<Settings | null> = createContext<Settings | null>(null);

export function useAssist(assist: Assist): boolean {
  return useContext(SettingsContext)?.isOn(assist) ?? assist.startsOn;
}
