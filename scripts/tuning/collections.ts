import type { Collection } from "@/lib/campaign/schemas";

/** CO-2: clubs unlike ours, to see whether the budget gives each a fair Rome. */
export const COLLECTIONS: Readonly<Record<string, Collection>> = {
  "Rifles alone": { rifles: 6, cohort: 4, auxiliaries: 3, slingers: 1, scutarii: 2 },
  "A small force": { rifles: 2, maxim: 1, tank: 1, cohort: 4, auxiliaries: 2, cavalry: 1, scutarii: 1 },
  "Militia against an elephant": {
    ...{ rifles: 2, militia: 2, dinamiteros: 1, tank: 1, lorry: 1, mortar: 1 },
    ...{ cohort: 2, velites: 2, numidians: 2, elephant: 1, scutarii: 2 },
  },
};
