import fc from "fast-check";
import { expect, test } from "vitest";
import { placeNames, shortenings } from "@/app/_ui/table/names";
import { type Box, framed, showing, upright } from "@/app/_ui/table/view";

const SEEDED = { seed: 21, numRuns: 200 };
const between = (min: number, max: number) => fc.integer({ min, max });
const boxAt = (left: number, top: number, width: number, depth: number): Box => ({
  left,
  top,
  right: left + width,
  bottom: top + depth,
});
const boxes = (most: number) =>
  fc
    .tuple(between(-6000, 6000), between(-6000, 6000), between(300, most), between(300, most))
    .map((sizes) => boxAt(...sizes));
const views = fc.record({
  x: between(-900, 900),
  y: between(-900, 900),
  scale: between(1, 300).map((scale) => scale / 1000),
});
const rooms = fc.record({ width: between(200, 1400), height: between(120, 900) });

test("whatever the view, what must be in sight ends inside the room, and a second look changes nothing", () => {
  fc.assert(
    fc.property(views, rooms, boxes(12_000), boxes(12_000), boxes(12_000), (view, room, scene, subject, inSight) => {
      const next = framed(view, { scene, subject, inSight, leastScale: 0.03, mostScale: 0.1 }, room);
      const { x, y, scale } = next;
      expect(Math.min(inSight.left * scale + x, inSight.top * scale + y)).toBeGreaterThan(0);
      expect(inSight.right * scale + x).toBeLessThan(room.width);
      expect(inSight.bottom * scale + y).toBeLessThan(room.height);
      expect(showing(next, inSight, room)).toBe(next);
    }),
    SEEDED,
  );
});

test("armies fill the room, but on a screen too small for both the player's own is kept large enough to tap", () => {
  const [scene, subject] = [boxAt(0, 0, 20_000, 20_000), boxAt(8000, 18_000, 4000, 2000)];
  const scaleIn = (width: number) =>
    framed(null, { scene, subject, leastScale: 0.03, mostScale: 0.1 }, { width, height: width }).scale;
  expect([scaleIn(1036), scaleIn(360)]).toEqual([0.05, 0.03]);
});

test("a view of the player's own army shows the field before it, not the ground behind the table", () => {
  const [scene, subject] = [boxAt(0, 0, 20_000, 20_000), boxAt(8000, 18_000, 4000, 4000)];
  const { y, scale } = framed(
    { x: -120, y: -500, scale: 0.03 },
    { scene, subject, leastScale: 0.03, mostScale: 0.1 },
    { width: 360, height: 360 },
  );
  expect(scene.bottom * scale + y).toBeCloseTo(342);
});

test("a turned table's top right corner is where a player sees it", () => {
  expect([0, 180, -90].map((turned) => upright({ x: 100, y: 10 }, turned))).toEqual([
    { x: 100, y: 10 },
    { x: -100, y: -10 },
    { x: 10, y: -100 },
  ]);
});

const NAMES = [
  "Cohors IV",
  "T-26 “Libertad”",
  "1st Platoon",
  "Celtiberian skirmishers 2",
  "The gate",
  "第一小隊",
  "W".repeat(60),
];
const overlap = (a: Box, b: Box) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

test("no name ever lies on another, or on a base", () => {
  const crowd = fc.array(fc.tuple(between(0, 12), between(0, 8), fc.constantFrom(...NAMES)), {
    minLength: 2,
    maxLength: 40,
  });
  fc.assert(
    fc.property(crowd, between(100, 500), (spots, size) => {
      const all = spots.map(([x, y, name], id) => ({ id: String(id), name, box: boxAt(800 * x, 700 * y, 760, 500) }));
      const labels = placeNames(all, size, 20_000);
      expect(labels.length).toBeGreaterThan(0);
      for (const label of labels)
        expect([...all, ...labels].filter((other) => other !== label && overlap(other.box, label.box))).toEqual([]);
    }),
    SEEDED,
  );
});

test("names are whole where there is room, and in a tight line each has its number, unless another has it too", () => {
  const line = ["I", "II", "III", "IV", "V"].map((number, place) => ({
    id: number,
    name: `Funditores ${number}`,
    box: boxAt(800 * place, 0, 760, 500),
  }));
  const shown = (size: number) =>
    placeNames(line, size, 4000).map(({ lines }) => lines.map(({ text }) => text).join(" "));
  expect(shown(130)).toEqual(line.map(({ name }) => name));
  expect(shown(480).map((text) => text.split(" ").at(-1))).toEqual(["I", "II", "III", "IV", "V"]);
  expect(shown(480)).toContain("I");
  const twins = [
    ...line,
    ...line.map((one) => ({
      id: `twin ${one.id}`,
      name: `Cohors ${one.id}`,
      box: boxAt(one.box.left, 9000, 760, 500),
    })),
  ];
  expect(placeNames(twins, 480, 4000).filter(({ lines }) => !lines[0].text.includes(" "))).toEqual([]);
});

test("a name is shortened by whole words", () => {
  expect(NAMES.slice(0, 5).map((name) => shortenings(name).slice(1))).toEqual([
    ["IV"],
    ["Libertad"],
    ["1st"],
    ["skirmishers 2", "2"],
    ["gate"],
  ]);
});
