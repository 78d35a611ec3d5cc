import type { ReactNode } from "react";
import type { Battle } from "@/lib/rulesets/tusk/battle";
import { game } from "@/lib/rulesets/tusk/game";
import { kitOf } from "../../kit";
import { useDraft } from "../../play";
import { AntsAct } from "./ants";
import { Crossing } from "./crossing";
import { Fires } from "./fires";
import { PartyActs } from "./party";
import { Placing, Scent, Strike } from "./tasks";

function Screen({ battle }: { battle: Battle }): ReactNode {
  const [{ crossing }, revise, cancel] = useDraft({ crossing: false });
  const onCrossing = (): void => revise({ crossing: true });
  const [task] = battle.tasks;
  if (crossing) return <Crossing battle={battle} onCancel={cancel} />;
  if (task?.kind === "strike") return <Strike battle={battle} unitId={task.unitId} onCrossing={onCrossing} />;
  if (task?.kind === "place") return <Placing battle={battle} task={task} />;
  if (task) return <Scent battle={battle} task={task} />;
  if (battle.phase === "party") return <PartyActs battle={battle} />;
  return battle.phase === "fire" ? <Fires battle={battle} /> : <AntsAct battle={battle} onCrossing={onCrossing} />;
}

export const kit = kitOf(game, Screen);
