import { useCommands } from "@/app/_ui/common/commands";
import { useStoredValue } from "@/app/_ui/common/stored-value";

/** The commander whose units this phone shows. */
export function useOwnCommander(): [string | null, (name: string | null) => void] {
  return useStoredValue<string>(`commander.${useCommands().seat.page}`);
}
