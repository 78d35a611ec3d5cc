import { expect, type Locator, type Page } from "@playwright/test";
import { awake, button, heading, idle, open, panel, region, unit } from "../support/screens";
import { test } from "../support/served";
import { base, summary } from "../support/virtual-table";

const MOST_TABS = 120;

/** Tabs to a control, which must then be in sight and not under a sticky panel, and presses a key on it. */
async function key(page: Page, control: Locator, press = "Enter") {
  await expect(control).toBeVisible();
  for (let tabs = 0; !(await control.evaluate((element) => element === document.activeElement)); tabs++) {
    expect(tabs, `Tab never reaches ${control}`).toBeLessThan(MOST_TABS);
    await page.keyboard.press("Tab");
  }
  const isInSight = (element: Element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return (element.closest("label") ?? element).contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  await expect.poll(() => control.evaluate(isInSight), `${control} is hidden`).toBe(true);
  await page.keyboard.press(press);
  await idle(page);
}

async function setUpABattle(page: Page) {
  await open(page, "/");
  await key(page, page.getByRole("link", { name: "Fight a one-off battle" }));
  await expect(button(page, "Begin the battle")).toBeVisible();
  await awake(page);
}

for (const width of [360, 1360]) {
  test.describe(`by keyboard alone, at ${width} px`, { tag: width === 360 ? "@slow" : [] }, () => {
    test.use({ viewport: { width, height: 800 }, contextOptions: { reducedMotion: "reduce" } });

    test("a battle at a real table is fought from the home page to its result @slow", async ({ page }) => {
      await setUpABattle(page);
      await key(page, button(page, "Begin the battle"));
      await key(page, button(page, "End movement"));
      for (const [firer, target] of [
        ["1st Platoon", "Auxilia I"],
        ["2nd Platoon", "Auxilia II"],
        ["3rd Platoon", "Auxilia III"],
        ["Maxim section", "Equites I"],
      ]) {
        await key(page, unit(page, firer));
        await key(page, unit(page, target));
        await key(page, button(panel(page), "3 black"));
      }
      await expect(heading(page)).toHaveText("The Republic wins");
    });

    test("a battle on screen is deployed, moved, shot and conceded @slow", async ({ page }) => {
      await setUpABattle(page);
      await key(page, page.getByRole("radio", { name: "At a real table" }), "ArrowDown");
      await key(page, button(page, "Begin the battle"));
      await key(page, button(page, "Ready"));
      await key(page, base(page, "1st Platoon"));
      for (const press of ["ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(press);
      await idle(page);
      await expect(button(panel(page), "Undo")).toHaveAttribute("title", "Undo the move");
      await key(page, button(page, "End movement"));
      await key(page, base(page, "Field gun “Ebro”"));
      await key(page, button(page.getByRole("group", { name: "Targets" }), /./).first());
      await key(page, button(panel(page), /^Draw \d/));
      await expect(summary(page)).toContainText("Field gun “Ebro”");
      await key(page, button(page, "Menu"));
      await expect(region(page, "Battle log")).toContainText("Chance of that draw");
      await key(page, button(page, "End the battle"));
      await key(page, page.getByRole("radio", { name: "The Republic concedes" }), "Space");
      await key(page, button(page, "Confirm the result"));
      await expect(heading(page)).toHaveText("Rome wins");
    });
  });
}
