// From format 1 to format 2. The figures here are what 0.1.0 had in its code, and never follow today's defaults.

/** Anything stored in format 1, of which today's types know nothing. */
type Old = Record<string, unknown>;

const STOCK_LIST = [
  { id: "fuel", name: "Fuel", one: "fuel" },
  { id: "smallArms", name: "Small arms", one: "small arms" },
  { id: "tankShells", name: "Tank shells", one: "tank shell" },
  { id: "artilleryShells", name: "Artillery shells", one: "artillery shell" },
];

const SUPPLY = {
  stockList: STOCK_LIST,
  weaponClasses: [
    { id: "rifle", name: "Rifles", stock: "smallArms" },
    { id: "machineGun", name: "Machine guns", stock: "smallArms" },
    { id: "artillery", name: "Artillery", stock: "artilleryShells" },
    { id: "tank", name: "Tanks", stock: "tankShells" },
  ],
};

/** Fixed lists, all on the table at once. The budget and the points do nothing until the GM asks for them. */
const ARMY_RULES = {
  romanArmy: "lists",
  mostOnTable: 100,
  firstBudget: 40,
  lastBudget: 48,
  budgetPerRomanWin: 20,
  hunger: 1,
};

/** Towns decide, and nothing happens between battles. The figures do nothing until the GM switches their rules on. */
const INTERVAL_RULES = {
  victory: "towns",
  secretOrders: false,
  storyEvents: false,
  townYields: false,
  honours: false,
  seaFuel: 3,
  lastBudgetPerTown: 7,
  beachBudget: 20,
};

const POINTS_FORMULA = {
  scale: 2.09,
  weaponClass: 0.17,
  meleePower: 3.27,
  movePower: 0.9,
  missiles: 1.02,
  firearms: 0.89,
  firePower: 0.26,
  rangePower: 1.72,
  strengthPower: 0.63,
  moralePower: 0.37,
  skirmisher: 0.79,
  cavalry: 0.64,
  gun: 0.71,
  vehicle: 0.67,
  terrifying: 1.12,
  overhead: 1,
  transport: 1,
  armoured: 1,
  sureFooted: 1,
};

const LOCAL_TYPES: readonly unknown[] = ["scutarii", "caetrati", "celtiberians"];

function withRules(holder: unknown): Old {
  const { rules, ...rest } = holder as Old;
  return { ...rest, rules: { ...(rules as Old), ...ARMY_RULES, ...INTERVAL_RULES } };
}

function withLocal(type: Old): Old {
  return LOCAL_TYPES.includes(type.id) ? { ...type, local: true } : type;
}

/** A battle of Time Conquistadors, or a module's, which has stores only in a campaign. */
function upgradeSetup(rulesetId: string, setup: Old): Old {
  if (rulesetId === "time-conquistadors") return { ...setup, ...SUPPLY };
  return setup.stores ? { ...setup, stores: { stockList: STOCK_LIST, ...(setup.stores as Old) } } : setup;
}

/** A campaign gains all of a template that was fixed in the code. Its miniatures are not counted, and it has no missions. */
export function upgradeOpening(kind: string, opening: Old): Old {
  if (kind !== "campaign") return { ...opening, setup: upgradeSetup(kind, opening.setup as Old) };
  return {
    ...withRules(opening),
    ...SUPPLY,
    types: (opening.types as Old[]).map(withLocal),
    collection: null,
    pointsFormula: POINTS_FORMULA,
    tables: {},
    missions: [],
    orders: [],
    storyEvents: [],
    yields: {},
    landingTown: "Saguntum",
    capitals: ["Tarraco", "Carthago Nova"],
  };
}

function withRulesetId(episode: unknown): Old & { rulesetId: string } {
  const { moduleId, ...rest } = episode as { moduleId: string };
  return { ...rest, rulesetId: moduleId };
}

/** An episode's stakes are applied by an event of their own. */
function withEffectsApart(event: Old): Old[] {
  if (event.type !== "episodeClosed") return [event];
  const { stocksLost, recovered, counters, ...result } = withRulesetId(event.result) as Old;
  const { win, loss } = result.stakes as Record<string, Old>;
  const effects = { ...{ republic: win, rome: loss }[result.winner as string], stocksLost, counters };
  return [
    { type: "episodeClosed", result },
    { type: "effectsApplied", applied: { sourceId: result.id, source: result.name, effects, recovered } },
  ];
}

function upgradeFightEntry(event: Old): Old {
  const { episode, play, ...input } = event.account as Old;
  const account = {
    ...input,
    ...(!!play && { play: withRules(play) }),
    ...(!!episode && { episode: withRulesetId(episode) }),
  };
  return { ...event, account, events: (event.events as Old[]).flatMap(withEffectsApart) };
}

/** Battles and episodes share one set of events, and every fight names its ruleset. */
function upgradeCampaignEvent(event: Old): Old {
  switch (event.type) {
    case "battleBegan": {
      const fight = { ...withRules(event.battle), rulesetId: "time-conquistadors", side: "republic" };
      return { type: "fightBegan", fight, setup: upgradeSetup(fight.rulesetId, withRules(event.setup)) };
    }
    case "episodeBegan": {
      const fight = withRulesetId(event.episode);
      return { type: "fightBegan", fight, setup: upgradeSetup(fight.rulesetId, event.setup as Old) };
    }
    case "battleStepped":
    case "episodeStepped":
      return { type: "fightStepped", fightId: event.battleId ?? event.episodeId, events: event.events };
    case "battleAbandoned":
    case "episodeAbandoned":
      return { type: "fightAbandoned", fightId: event.battleId ?? event.episodeId };
    case "rulesChanged":
      return withRules(event);
    case "unitTypeSaved":
      return { ...event, unitType: withLocal(event.unitType as Old) };
    case "noteWritten": {
      const { photoId, ...note } = event.note as Old;
      return { ...event, note: { ...note, photoIds: photoId ? [photoId] : [] } };
    }
    case "fightBooked":
      return upgradeFightEntry(event);
    case "journalRevised": {
      const revisions = event.revisions as { events: Old[] }[];
      return {
        ...event,
        revisions: revisions.map((one) => ({ ...one, events: one.events.map(upgradeCampaignEvent) })),
      };
    }
    default:
      return event;
  }
}

export function upgradeEvent(kind: string, event: Old): Old {
  return kind === "campaign" ? upgradeCampaignEvent(event) : event;
}
