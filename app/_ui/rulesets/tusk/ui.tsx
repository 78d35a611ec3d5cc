import { type ReactNode, useState } from "react";
import { moduleUi } from "@/app/_ui/battle/module/module-ui";
import { usePicks } from "@/app/_ui/battle/play";
import type { Situation } from "@/lib/rulesets/tusk/ants";
import { ruleset } from "@/lib/rulesets/tusk/ruleset";
import type { Battle } from "@/lib/rulesets/tusk/schemas";
import { AntsPhase, Crossing } from "./ants-phase";
import { FirePhase } from "./fire-phase";
import { PartyPhase } from "./party-phase";
import { PlaceTask, ScentTask, StrikeTask } from "./tasks";

function TabletopPanel({ battle }: { battle: Battle }): ReactNode {
  const [{ crossing }, revise, cancel] = usePicks({ crossing: false });
  const [lastSeen, setSeen] = useState<Situation>("near");
  const onCrossing = (): void => revise({ crossing: true });
  const [task] = battle.tasks;
  if (crossing) return <Crossing battle={battle} onCancel={cancel} />;
  if (task?.kind === "strike") return <StrikeTask battle={battle} unitId={task.unitId} onCrossing={onCrossing} />;
  if (task?.kind === "place") return <PlaceTask battle={battle} task={task} />;
  if (task && task.kind !== "move") return <ScentTask battle={battle} task={task} />;
  if (battle.phase === "party") return <PartyPhase battle={battle} />;
  if (battle.phase === "fire") return <FirePhase battle={battle} />;
  return <AntsPhase battle={battle} lastSeen={lastSeen} onSeen={setSeen} onCrossing={onCrossing} />;
}

export const ui = moduleUi(ruleset, { TabletopPanel, loadTable: () => import("./screen/table-model") });
