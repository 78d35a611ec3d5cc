"use client";

import type { ReactNode } from "react";
import { CommandButton } from "@/app/_ui/common/command-button";
import { type DraftField, useDraft } from "@/app/_ui/common/draft";
import { Checkbox } from "@/app/_ui/common/fields";
import { Notice } from "@/app/_ui/common/page-parts";
import { counted, figure } from "@/lib/util/words";

export interface MarchProps {
  town: string;
  /** Whether these are the orders that stand. */
  chosen: boolean;
  vehicles: { id: string; name: string }[];
  leftAtFirst: string[];
  /** The price a vehicle, what the stores hold, and how many vehicles that would bring. */
  fuel: { each: number; held: number; most: number };
}

export function MarchOrders({ town, chosen, vehicles, leftAtFirst, fuel }: MarchProps): ReactNode {
  const draft = useDraft(`march on ${town}`, { editing: true });
  const stays = (id: string): DraftField<boolean> => draft.field(id, leftAtFirst.includes(id));
  const left = vehicles.map(({ id }) => id).filter((id) => stays(id).value);
  const going = vehicles.filter(({ id }) => !left.includes(id)).length;
  const given = chosen && vehicles.every(({ id }) => stays(id).value === stays(id).saved);
  const price = going * fuel.each;
  return (
    <div className="space-y-2">
      {vehicles.length > 0 && (
        <div>
          {vehicles.map(({ id, name }) => (
            <Checkbox
              key={id}
              checked={!left.includes(id)}
              disabled={left.includes(id) && going >= fuel.most}
              onChange={() => stays(id).set(!left.includes(id))}
            >
              Take {name}
            </Checkbox>
          ))}
          <p>
            <span className="figure text-xl">{figure(price)} fuel</span>, leaving {figure(fuel.held - price)}.{" "}
            {fuel.most < vehicles.length && `There is fuel to bring ${counted(fuel.most, "vehicle")}.`}
          </p>
        </div>
      )}
      {given ? (
        <Notice>The next battle is here.{price > 0 && " The fuel is burnt when it begins."}</Notice>
      ) : (
        <CommandButton
          className="w-full"
          sends={{ type: "planMarch", town, leftBehind: left }}
          options={{ onSent: draft.markSent }}
        >
          {chosen ? "Change the orders" : `March on ${town}`}
        </CommandButton>
      )}
    </div>
  );
}
