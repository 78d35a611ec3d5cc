/** Imports point down this list, never up. */
const LAYERS = [
  "app|lib/cli",
  "lib/server",
  "lib/campaign",
  "lib/rulesets",
  "lib/battle",
  "lib/table",
  "lib/chance",
  "lib/util",
];

const under = (...folders) => `^(${folders.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

/** @type {import("dependency-cruiser").IConfiguration} */
const config = {
  forbidden: [
    forbid("no-circles", {}, { circular: true }),
    ...LAYERS.slice(1).map((layer, index) =>
      forbid("imports-point-down", { path: under(layer) }, { path: under(...LAYERS.slice(0, index + 1)) }),
    ),
    forbid("only-the-server-reaches-db", { path: under("app", ...LAYERS.slice(2)) }, { path: under("db") }),
    forbid("db-knows-no-game", { path: under("db") }, { path: under("app", "lib") }),
    forbid("nothing-imports-the-tools", { path: under("app", "lib", "db") }, { path: under("scripts", "tests") }),
    forbid(
      "no-game-imports-another",
      { path: "^(?:lib|app/_ui)/rulesets/([^/]+)/" },
      { path: "^(?:lib|app/_ui)/rulesets/", pathNot: "/rulesets/$1/" },
    ),
    forbid(
      "shared-ui-imports-no-game",
      { path: "^app/_ui/(common|table|battle)/" },
      { path: "^(lib|app/_ui)/(rulesets|campaign)/" },
    ),
    forbid("shared-ui-imports-no-route", { path: under("app/_ui") }, { path: under("app"), pathNot: under("app/_ui") }),
  ],
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    includeOnly: under("app", "lib", "db", "scripts", "tests"),
  },
};

export default config;
