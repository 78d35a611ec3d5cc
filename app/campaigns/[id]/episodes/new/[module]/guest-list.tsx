import type { ReactNode } from "react";
import { Checkbox } from "@/app/_ui/fields";
import { HitBoxes } from "@/app/_ui/hit-boxes";
import { cellInWords } from "@/lib/battle/sheet";
import type { Visitor } from "@/lib/campaign/episodes/guests";
import type { AnyGame } from "@/lib/rulesets/module/game";
import type { Guest } from "@/lib/rulesets/module/link";
import { amountOf } from "@/lib/rulesets/time-conquistadors/stocks";

function terms({ tables }: AnyGame, { as, ammunition, shotCost, moveCost }: Guest): string {
  const profiles = tables.fields.find(({ path }) => path.startsWith("crossing.") && path.endsWith(".as"));
  return [
    `As ${profiles ? cellInWords(profiles.setting, as) : as}`,
    ammunition && shotCost > 0 && `${amountOf(ammunition, shotCost)} a shot`,
    moveCost > 0 && `${amountOf("fuel", moveCost)} a move`,
  ]
    .filter(Boolean)
    .join(" · ");
}

interface Props {
  game: AnyGame;
  able: readonly Visitor[];
  picked: readonly string[];
  onToggle(unitId: string): void;
}

export function GuestList({ game, able, picked, onToggle }: Props): ReactNode {
  if (able.length === 0) return <p className="hint">None of its units can cross into {game.name}.</p>;
  return (
    <fieldset className="min-w-0">
      <legend className="hint">These units cross over. Their losses and spending are real.</legend>
      <ul className="divide-y divide-line">
        {able.map(({ id, name, guest }) => (
          <li key={id}>
            <Checkbox className="py-1" checked={picked.includes(id)} onChange={() => onToggle(id)}>
              <span className="flex items-center justify-between gap-2 leading-tight font-semibold">
                {name} <HitBoxes strength={guest.strength} hits={guest.hits} />
              </span>
              <span className="block text-sm text-muted">{terms(game, guest)}</span>
            </Checkbox>
          </li>
        ))}
      </ul>
    </fieldset>
  );
}
