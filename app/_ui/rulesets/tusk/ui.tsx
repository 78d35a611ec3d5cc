import { type ReactNode, useState } from "react";
import { moduleUi } from "@/app/_ui/battle/module/module-ui";
import { usePicks } from "@/app/_ui/battle/play";
import type { Situation } from "@/lib/rulesets/tusk/ants";
import { ruleset } from "@/lib/rulesets/tusk/ruleset";
import type { Battle } from "@/lib/rulesets/tusk/schemas";
import { AntsAct } from "./ants";
import { Crossing } from "./crossing";
import { Fires } from "./fires";
import { PartyActs } from "./party";
import { tableGameOf } from "./table-game";
import { Placing, Scent, Strike } from "./tasks";

function TabletopPanel({ battle }: { battle: Battle }): ReactNode {
  const [{ crossing }, revise, cancel] = usePicks({ crossing: false });
  const [lastSeen, setSeen] = useState<Situation>("near");
  const onCrossing = (): void => revise({ crossing: true });
  const [task] = battle.tasks;
  if (crossing) return <Crossing battle={battle} onCancel={cancel} />;
  if (task?.kind === "strike") return <Strike battle={battle} unitId={task.unitId} onCrossing={onCrossing} />;
  if (task?.kind === "place") return <Placing battle={battle} task={task} />;
  if (task && task.kind !== "move") return <Scent battle={battle} task={task} />;
  if (battle.phase === "party") return <PartyActs battle={battle} />;
  if (battle.phase === "fire") return <Fires battle={battle} />;
  return <AntsAct battle={battle} lastSeen={lastSeen} onSeen={setSeen} onCrossing={onCrossing} />;
}

export const ui = moduleUi(ruleset, { TabletopPanel, tableGameOf });
