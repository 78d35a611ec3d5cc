import type { ReactNode } from "react";
import { moduleUi } from "@/app/_ui/battle/module/module-ui";
import { ruleset } from "@/lib/rulesets/antares/ruleset";
import type { Battle } from "@/lib/rulesets/antares/schemas";
import { AntaresBoard } from "./board";
import { BreakTest, Casualties, Critical, ResTests } from "./casualties";
import { Bag, Objectives, Orders } from "./orders";
import { Shooting } from "./shooting";

function TabletopPanel({ battle }: { battle: Battle }): ReactNode {
  const { stage } = battle;
  switch (stage.at) {
    case "draw":
      return <Bag battle={battle} />;
    case "order":
      return <Orders battle={battle} stage={stage} />;
    case "shoot":
      return <Shooting battle={battle} stage={stage} />;
    case "critical":
      return (
        <AntaresBoard battle={battle} picked={[stage.targetId]}>
          <Critical battle={battle} stage={stage} />
        </AntaresBoard>
      );
    case "res":
      return <ResTests battle={battle} stage={stage} />;
    case "casualties":
      return (
        <AntaresBoard battle={battle} picked={[stage.targetId]}>
          <Casualties key={JSON.stringify(stage)} battle={battle} stage={stage} />
        </AntaresBoard>
      );
    case "break":
      return <BreakTest battle={battle} stage={stage} />;
    case "objectives":
      return <Objectives battle={battle} />;
  }
}

export const ui = moduleUi(ruleset, { TabletopPanel, loadTable: () => import("./screen/table-model") });
