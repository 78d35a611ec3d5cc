import type { ReactNode } from "react";
import { HitBoxes } from "@/app/_ui/battle/hit-boxes";
import { Checkbox } from "@/app/_ui/common/fields";
import type { ModuleRuleset } from "@/lib/battle/module/module";
import { type GuestCandidate, guestTerms } from "@/lib/campaign/fights/episodes/guests";

interface GuestPickerProps {
  ruleset: ModuleRuleset;
  candidates: readonly GuestCandidate[];
  picked: readonly string[];
  onToggle(unitId: string): void;
}

export function GuestPicker({ ruleset, candidates, picked, onToggle }: GuestPickerProps): ReactNode {
  if (!candidates.some(({ guestUnit }) => guestUnit))
    return <p className="hint">None of its units can cross into {ruleset.name}.</p>;
  return (
    <fieldset className="min-w-0">
      <legend className="hint">These units cross over. Their losses and spending are real.</legend>
      <ul className="divide-y divide-line">
        {candidates.map(({ unit: { id, name }, guestUnit, notes }) => (
          <li key={id}>
            <Checkbox
              className="py-1"
              checked={guestUnit !== null && picked.includes(id)}
              disabled={!guestUnit}
              onChange={() => onToggle(id)}
            >
              <span className="flex items-center justify-between gap-2 leading-tight font-semibold">
                {name} {guestUnit && <HitBoxes strength={guestUnit.guest.strength} hits={guestUnit.guest.hits} />}
              </span>
              {guestUnit && <span className="block text-sm text-muted">{guestTerms(ruleset, guestUnit.guest)}</span>}
              <span className="block text-sm font-semibold">{notes.join(" ")}</span>
            </Checkbox>
          </li>
        ))}
      </ul>
    </fieldset>
  );
}
