import { createContext, use } from "react";
import { useCommands } from "@/app/_ui/common/commands";
import { useStoredValue } from "@/app/_ui/common/stored-value";

/** Each led unit's commander, by the unit's id. A one-off battle has none. */
export const Commanders = createContext<Readonly<Record<string, string>>>({});

export function useCommanderOf(): (unit: { id: string }) => string | undefined {
  const commanders = use(Commanders);
  return ({ id }) => commanders[id];
}

/** The commander whose units this phone shows. */
export function useOwnCommander(): [string | null, (name: string | null) => void] {
  return useStoredValue<string>(`commander.${useCommands().seat.page}`);
}
