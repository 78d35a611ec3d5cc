import type { ReactNode } from "react";
import { type Campaign, rosterOf } from "@/lib/campaign/campaign";
import type { Deployment } from "@/lib/campaign/fights/deployment";
import type { Profile } from "@/lib/rulesets/time-conquistadors/schemas";
import { type Side, SIDE_TITLES } from "@/lib/rulesets/time-conquistadors/sides";
import { costsToday, profileToday } from "@/lib/rulesets/time-conquistadors/supply";
import { counted } from "@/lib/util/words";
import { Boxes, HitsToTick } from "../boxes";

const MOST_BOXES = 12;

function Spending({ deployment, profile }: { deployment: Deployment; profile: Profile }): ReactNode {
  const costs = Object.values(costsToday(profile, deployment)).filter((cost) => cost !== null);
  return costs.map((cost) => (
    <span key={cost} className="flex items-center gap-1 py-px whitespace-nowrap *:flex-nowrap">
      <Boxes count={Math.min(MOST_BOXES, deployment.rules.turnLimit)} /> {cost}
    </span>
  ));
}

interface Props {
  campaign: Campaign;
  deployment: Deployment;
  side: Side;
  /** Only the GM knows which units Rome will raise. Anyone else gets a blank line for each. */
  showFresh: boolean;
}

export function ArmySheet({ campaign, deployment, side, showFresh }: Props): ReactNode {
  const roster = rosterOf(campaign);
  const army = deployment.units.filter((unit) => unit.side === side);
  const lines = army.filter(({ id }) => showFresh || roster.has(id));
  const headings = ["Move", "Range", "Fire", "Melee", "Morale", "Hits taken", "Routed"];
  return (
    <table className="w-full text-left [&_td]:py-[0.5mm] [&_td]:pr-1">
      <thead>
        <tr className="border-b border-ink align-bottom text-[7pt] *:pr-1">
          <th className="font-normal">
            <span className="display text-[10pt]">{SIDE_TITLES[side]}</span> {counted(army.length, "unit")}
          </th>
          {[...headings, side === "republic" ? "A box for each full shot or move" : "Notes"].map((heading) => (
            <th key={heading} className="font-normal last:w-[70mm]">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => {
          const { move, range, fire, melee, morale, strength } = profileToday(line.profile, deployment);
          return (
            <tr key={line.id} className="break-inside-avoid border-b border-line">
              <th scope="row" className="w-[45mm] font-semibold wrap-anywhere!">
                {line.name} <span className="font-normal">{roster.get(line.id)?.commander}</span>
              </th>
              {[move, range, fire, melee, morale].map((value, column) => (
                <td key={column}>{value || "–"}</td>
              ))}
              <td>
                <HitsToTick strength={strength} hits={line.hits} />
              </td>
              <td>
                <Boxes count={1} />
              </td>
              <td>
                <Spending deployment={deployment} profile={line.profile} />
              </td>
            </tr>
          );
        })}
        {Array.from({ length: army.length - lines.length }, (_, row) => (
          <tr key={row} className="border-b border-line">
            <th scope="row" colSpan={headings.length + 2} className="py-[0.7mm] font-normal">
              Not yet seen:
            </th>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
