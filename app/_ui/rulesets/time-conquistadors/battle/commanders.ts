import { usePlay } from "@/app/_ui/battle/play";
import { useCommands } from "@/app/_ui/common/commands";
import { useStoredValue } from "@/app/_ui/common/stored-value";

export function useCommanderOf(): (unit: { id: string }) => string | undefined {
  const { commanders } = usePlay();
  return ({ id }) => commanders[id];
}

/** The commander whose units this phone shows. */
export function useOwnCommander(): [string | null, (name: string | null) => void] {
  return useStoredValue<string>(`commander.${useCommands().seat.page}`);
}
