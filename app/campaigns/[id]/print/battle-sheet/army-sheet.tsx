import type { ReactNode } from "react";
import { SIDE_TITLES } from "@/app/_time-conquistadors/names";
import type { Campaign } from "@/lib/campaign/campaign";
import type { Side } from "@/lib/rulesets/time-conquistadors/sides";
import { amountOf } from "@/lib/rulesets/time-conquistadors/stocks";
import { AMMUNITION } from "@/lib/rulesets/time-conquistadors/weapons";
import type { Line } from "../../../_record/draft";
import { profileToday } from "../../roster/today";
import { Boxes, HitsToTick, Tick } from "../boxes";

const MOST_BOXES = 12;

function Spending({ campaign, line }: { campaign: Campaign; line: Line }): ReactNode {
  const { rules } = campaign;
  const { weapon, arm, fire } = profileToday(line.profile, campaign);
  const rows = [
    weapon && fire > 0 && amountOf(AMMUNITION[weapon], fire * rules.ammunitionPerFire),
    arm === "vehicle" && amountOf("fuel", rules.fuelPerMove),
  ];
  return rows.filter(Boolean).map((cost) => (
    <span key={String(cost)} className="flex items-center gap-1 py-px whitespace-nowrap *:flex-nowrap">
      <Boxes count={Math.min(MOST_BOXES, rules.turnLimit)} /> {cost}
    </span>
  ));
}

export function ArmySheet({
  campaign,
  side,
  lines,
}: {
  campaign: Campaign;
  side: Side;
  lines: readonly Line[];
}): ReactNode {
  const headings = ["Move", "Range", "Fire", "Melee", "Morale", "Hits taken", "Routed"];
  return (
    <table className="w-full text-left [&_td]:py-[0.5mm] [&_td]:pr-1">
      <thead>
        <tr className="border-b border-ink align-bottom text-[7pt] *:pr-1">
          <th className="font-normal">
            <span className="display text-[10pt]">{SIDE_TITLES[side]}</span> tick those that fought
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
          const { move, range, fire, melee, morale, strength } = profileToday(line.profile, campaign);
          return (
            <tr key={line.id} className="break-inside-avoid border-b border-line">
              <th scope="row" className="w-[45mm] font-semibold wrap-anywhere!">
                <span className="mr-1">
                  <Tick />
                </span>{" "}
                {line.name}{" "}
                <span className="font-normal">{campaign.units.find(({ id }) => id === line.id)?.commander}</span>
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
                <Spending campaign={campaign} line={line} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
