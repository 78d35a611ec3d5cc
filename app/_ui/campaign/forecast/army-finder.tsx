"use client";

import { type ReactNode, useState } from "react";
import { NumberField, Select } from "@/app/_ui/common/fields";
import type { Campaign } from "@/lib/campaign/campaign";
import { type Orders, POLICIES, type Policy } from "@/lib/campaign/forecast/autoplay";
import { percentagePoints } from "@/lib/campaign/forecast/estimates";
import { armyInWords, findOpposition, type Opposition } from "@/lib/campaign/forecast/opposition";
import { inputsOf } from "@/lib/campaign/forecast/study";
import { counted } from "@/lib/util/words";
import { type Job, Progress, useJob } from "./jobs";
import { Chance } from "./policy-table";

const RUNS = 150;

interface Props {
  campaign: Campaign;
  orders: Orders;
  onUse?(army: readonly string[]): void;
}

function Search({ campaign, job, onUse }: Omit<Props, "orders"> & { job: Job<Opposition> }): ReactNode {
  const run = useJob(job);
  const found = run.answer;
  if (!found) return <Progress run={run} sofar={`${percentagePoints(run.share)}% of the search`} />;
  return (
    <div role="status" className="space-y-2">
      <p>
        The nearest is <b className="font-semibold">{counted(found.size, "unit")}</b>:{" "}
        {armyInWords(campaign, found.army)}. With the computer on both sides, the Republic wins{" "}
        <Chance of={found.chance} />
      </p>
      {onUse && (
        <>
          <button type="button" className="button" onClick={() => onUse(found.army)}>
            Field this army
          </button>
          <p className="hint">
            The campaign is balanced for the suggested armies. Beating a larger one costs stores and units that the
            Republic will miss later.
          </p>
        </>
      )}
    </div>
  );
}

/** Its fields have no names and no form of their own, since it may stand inside another. */
export function ArmyFinder({ campaign, orders, onUse }: Props): ReactNode {
  const [wanted, setWanted] = useState("60");
  const [policy, setPolicy] = useState<Policy>("thriftily");
  const [asked, ask] = useState<{ job: Job<Opposition>; question: string } | null>(null);
  const chance = Number(wanted) / 100;
  const sensible = chance >= 0.01 && chance <= 0.99;
  const job: Job<Opposition> = (workers, signal, onProgress) =>
    findOpposition(workers, { campaign, orders, policy }, { wanted: chance, runs: RUNS, seed: 1, signal, onProgress });
  // Rome's own units are left out, since they are the answer.
  const republicans = campaign.units.filter(({ id, side }) => side === "republic" && orders.unitIds.includes(id));
  const question = (): string =>
    [inputsOf({ campaign, policy }), orders.attacker, orders.town, republicans.map(({ id }) => id), chance].join();
  return (
    <div className="space-y-2">
      <div className="grid grid-cols-2 gap-3">
        <NumberField
          label="The Republic’s chance"
          hint="1 to 99%"
          form="none"
          value={wanted}
          onChange={({ target }) => setWanted(target.value)}
        />
        <Select
          label="The Republic is"
          options={POLICIES}
          value={policy}
          onChange={({ target }) => setPolicy(target.value as Policy)}
        />
      </div>
      <button type="button" className="button" disabled={!sensible} onClick={() => ask({ job, question: question() })}>
        Find the army
      </button>
      {asked && asked.question === question() && <Search campaign={campaign} job={asked.job} onUse={onUse} />}
    </div>
  );
}
