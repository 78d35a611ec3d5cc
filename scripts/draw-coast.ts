import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { geoPath } from "d3-geo";
import { feature } from "topojson-client";
import { MAP_SIZE, projection } from "@/lib/campaign/map/projection";

// Run `npx tsx scripts/draw-coast.ts` after changing the map's bounds or size.
const world = createRequire(import.meta.url)("world-atlas/countries-10m.json");
const ON_THE_MAP = ["Spain", "France", "Andorra"];

const countries = world.objects.countries.geometries.filter(({ properties }: { properties: { name: string } }) =>
  ON_THE_MAP.includes(properties.name),
);
const land = feature(world, { type: "GeometryCollection", geometries: countries });
projection.clipExtent([
  [-2, -2],
  [MAP_SIZE.width + 2, MAP_SIZE.height + 2],
]);
const path = geoPath(projection).digits(1)(land);

writeFileSync(
  "lib/campaign/map/coast.ts",
  `// Made by scripts/draw-coast.ts from Natural Earth, which is in the public domain.\nexport const COAST =\n  "${path}";\n`,
);
