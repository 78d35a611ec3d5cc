import type { ReactNode } from "react";
import { LatestDraw } from "@/app/_ui/battle/battle-log";
import { Section } from "@/app/_ui/common/page-parts";
import type { Report } from "@/lib/battle/report";

/** The draw that ended a battle, which the players would otherwise never see. */
export function LastBlow({ last }: { last?: Report }): ReactNode {
  if (!last || last.draws.length === 0) return null;
  return (
    <Section title="The last draw" aside={last.when}>
      <LatestDraw report={last} />
    </Section>
  );
}
