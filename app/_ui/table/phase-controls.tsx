import type { ReactNode } from "react";
import { useReadyTicks } from "@/app/_ui/battle/ready-ticks";
import { ActionButton } from "@/app/_ui/common/buttons";
import { useCommands } from "@/app/_ui/common/commands";
import { Warning } from "@/app/_ui/common/page-parts";
import { TipCard } from "./coach";
import { Advice, currentHint } from "./hint";
import type { Orders } from "./orders";
import { GroupPicks } from "./orders-panel";
import type { TableModel, Tip } from "./table-model";

const PROMPTS = {
  deploying: "Drag your units about the marked zone, or leave them.",
  moving: "Drag a unit to move it, or onto an enemy to charge.",
  shooting: "Tap a ringed enemy to shoot at it.",
};

const ENDINGS = {
  deploying: { label: "Ready", action: { type: "ready" } },
  moving: { label: "End movement", action: { type: "endPhase" } },
  shooting: { label: "End shooting", action: { type: "endPhase" } },
};

/** What to do, ways to pick units, and the button that ends the phase. */
export function PhaseControls({ model, orders, tip }: { model: TableModel; orders: Orders; tip?: Tip }): ReactNode {
  const task = model.screen.deploying.length > 0 ? "deploying" : model.activity === "shooting" ? "shooting" : "moving";
  const isAdvised = currentHint(orders, useCommands().seat.changes) !== null;
  const { isOnlyWaiting } = useReadyTicks();
  const nonePicked = orders.pickedIds.length === 0;
  const ready = model.tokens.filter(({ id }) => orders.readyIds.includes(id));
  const spent = !ready.some(({ id }) => orders.pickedIds.includes(id));
  const { prompt = PROMPTS[task], ending = ENDINGS[task] }: Partial<TableModel> = task === "deploying" ? {} : model;
  const hasNoShot = task === "shooting" && orders.targetIds.length === 0;
  const words = orders.several
    ? "Drag a box round them, or tap each one."
    : nonePicked && (hasNoShot ? "Nobody else of yours has a shot." : prompt);

  function guidance(): ReactNode {
    if (isAdvised) return <Advice orders={orders} />;
    if (tip && orders.blank && !orders.several) return <TipCard tip={tip} />;
    return (
      (nonePicked || (orders.blank && model.actingIds)) && (
        <p className="text-[0.85rem] leading-tight text-muted lg:text-sm">
          {words} <b className="font-semibold text-ink">{model.reminder}</b>
        </p>
      )
    );
  }

  return (
    <>
      {task === "shooting" && !orders.pickedIds.every(orders.isOwn) && (
        <Warning>None of your units can shoot at it now.</Warning>
      )}
      {guidance()}
      {/* With a unit in hand a phone needs the room for the table. */}
      <div
        className={`sticky bottom-0 flex gap-1.5 bg-card empty:hidden lg:flex-col ${orders.blank || spent ? "" : "max-lg:hidden"}`}
      >
        {!isAdvised && (spent || orders.carriedOver) && task !== "shooting" && (
          <GroupPicks model={model} ready={ready} orders={orders} />
        )}
        {ending && !isOnlyWaiting && (
          <ActionButton
            className={`shrink-0 only:grow max-lg:px-2.5 ${nonePicked && (task !== "shooting" || hasNoShot) ? "button-main" : ""}`}
            onPress={() => orders.act(ending.action)}
          >
            {ending.label}
          </ActionButton>
        )}
      </div>
    </>
  );
}
