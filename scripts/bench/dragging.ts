import { report } from "./measure";
import { createGame, scratchFolder, withAppAndBrowser } from "./servers";

const FRAMES = 300;

// A string, because tsx would add calls to its own helpers to a function, and the page lacks them.
const dragging = (x: number, y: number): string => `new Promise((resolve) => {
  const table = document.querySelector("[aria-label='The table']");
  let [frame, began] = [0, 0];
  requestAnimationFrame(function move(now) {
    if (frame === 0) began = now;
    if (frame === ${FRAMES}) return resolve((1000 * frame) / (now - began));
    const at = { clientX: ${x} + 70 + 50 * Math.sin(frame / 9), clientY: ${y} + 60 * Math.cos(frame++ / 13) };
    table.dispatchEvent(new PointerEvent("pointermove", { ...at, pointerId: 1, pointerType: "mouse", bubbles: true }));
    requestAnimationFrame(move);
  });
})`;

await withAppAndBrowser(scratchFolder(), async (app, browser) => {
  const setup = { scenario: "ambush", onScreen: {} };
  const { tokens } = await createGame(app, "/battles", { ruleset: "ants", setup });
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
  await page.goto(`${app.url}/join/${tokens.gm}`, { waitUntil: "networkidle" });
  const press = (name: string): Promise<void> => page.getByRole("button", { name }).click();
  for (const name of ["Show the hidden bases", "Ready", "Ready"]) await press(name);
  // With the termites handed to the computer, the ants' player sees all 48 bases.
  await page.getByRole("button", { name: "End movement" }).waitFor();
  await press("Players");
  await page.getByLabel("Termites: played by").selectOption("random");
  await page.getByText("A hidden base enters").waitFor();

  console.log(
    `Dragging in Ambush, with ${await page.locator("[data-unit]").count()} bases drawn, over ${FRAMES} frames.`,
  );
  for (const group of [null, "All (20)"]) {
    if (group) await press(group);
    const { x = 0, y = 0, width = 0 } = (await page.locator("[data-unit='ants-2']").boundingBox()) ?? {};
    await page.mouse.move(x + width / 2, y + width / 2);
    await page.mouse.down();
    const rate = await page.evaluate<number>(dragging(x, y + 120));
    await page.getByText(/A move of|as far as it may/).waitFor();
    report(`${group ?? "One base"}, frames a second`, rate);
    await page.reload({ waitUntil: "networkidle" });
    await page.mouse.up();
  }
});
