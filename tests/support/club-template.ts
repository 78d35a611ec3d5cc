import { STANDARD_TEMPLATE } from "@/lib/campaign/template/standard-template";

const { stocks, weaponClasses, unitTypes } = STANDARD_TEMPLATE;

/** A small club with every trait, a stock for a weapon and a stock for the march. Rome needs waves. */
export const CLUB_TEMPLATE = {
  stocks: [
    ...stocks,
    { id: "grenades", name: "Grenades", amount: 30 },
    { id: "food", name: "Food", amount: 20, perMarch: 1 },
  ],
  weaponClasses: [...weaponClasses, { id: "grenades", name: "Grenades", stock: "grenades" }],
  unitTypes: unitTypes.map((type) => (type.id === "dinamiteros" ? { ...type, weapon: "grenades" } : type)),
  rules: { firstBudget: 70, lastBudget: 90 },
  collection: {
    ...{ rifles: 2, internationals: 1, dinamiteros: 1, mortar: 1, tank: 1, lorry: 1 },
    ...{ cohort: 2, elephant: 1, numidians: 1, archers: 1, scutarii: 1 },
  },
};
