import { expect, test } from "vitest";
import { club, GUN, TANK } from "../../support/club";
import { campaignFight } from "./fights";

function afterATick(name = TANK) {
  const c = club();
  const fight = campaignFight({ town: null }, c);
  const [unitId, before] = [c.idOf(name), fight.battle()];
  fight.act("republic", { type: "move", unitIds: [unitId] });
  return { c, fight, before, takeBack: { type: "takeBackMove", unitId } };
}

test.each([{ type: "endPhase" }, { type: "declare", winner: "draw" }])(
  "TC-10 a ticked tank has paid when the GM sends $type",
  (action) => {
    const { c, fight, before } = afterATick();
    fight.act("gm", action);
    expect(c.view().stocks.fuel).toBe(before.stocks.fuel - 1);
  },
);

test.each([TANK, GUN])("TC-10 unticking %s leaves the battle as it was, once only", (name) => {
  const { fight, before, takeBack } = afterATick(name);
  expect(fight.offer("rome", takeBack)).toMatchObject({ refused: "forbidden" });
  fight.act("republic", takeBack);
  expect(fight.battle()).toEqual(before);
  expect(fight.offer("republic", takeBack)).toMatchObject({
    detail: `${name} cannot take its move back: it has not moved.`,
  });
});

test("TC-10 no fuel comes back for a charge, or once the phase has ended", () => {
  const { c, fight, takeBack } = afterATick();
  fight.act("republic", { type: "endPhase" });
  expect(fight.offer("republic", takeBack)["detail"]).toContain("must wait for its own side’s movement");
  fight.undo("gm");
  fight.act("republic", takeBack);
  fight.act("republic", { type: "charge", attackerId: takeBack.unitId, defenderId: c.idOf("Cohors I") });
  expect(fight.offer("republic", takeBack)["detail"]).toContain("is in melee");
});
