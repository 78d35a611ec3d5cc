import { join } from "node:path";
import { expect } from "@playwright/test";
import writeExcelFile from "write-excel-file/node";
import { cardWith, follow, open, press } from "../support/screens";
import { PHONE, test } from "../support/served";

test.use(PHONE);

test("the GM mends a roster's encoding, columns and types in the preview, and imports it", async ({ page, server }) => {
  const { link, view } = await server.campaign();
  await open(page, link("gm"));
  await follow(page, "Roster");
  await press(page, "Import units");
  const picker = page.getByLabel("The CSV file or Excel workbook");
  const preview = page.getByRole("list", { name: "What will be added" });

  await picker.setInputFiles(join(import.meta.dirname, "../fixtures/rosters/mac-excel.csv"));
  await expect(page.getByText("it is read as Windows-1252")).toBeVisible();
  await page.getByLabel("Encoding").selectOption("Mac Roman (Western European)");
  await expect(preview).toContainText("Batallón Thälmann");

  const buffer = await writeExcelFile([
    ["The Ebro column"],
    ["Banner", "Arm", "Qty"],
    ["INFANTRY"],
    ["Milicianos", "Partisans", 2],
    ["Durruti", "T-26 tank", 1],
    ["Total", null, 3],
  ]).toBuffer();
  await picker.setInputFiles({ name: "army.xlsx", mimeType: "application/octet-stream", buffer });
  await expect(page.getByText("No column is headed “name”.")).toBeVisible();
  await page.getByLabel("Name column").selectOption("Banner: Milicianos");
  await expect(page.getByText("“Partisans” is not one of")).toBeVisible();
  await page.getByLabel("The type for “Partisans”").selectOption("Rifle platoon");
  await expect(page.getByText("These rows are left out: 3 (“INFANTRY”) and 6 (“Total”).")).toBeVisible();

  await page.keyboard.press("Escape");
  await press(page, "Import units");
  await expect(preview).toContainText("Milicianos (2) Rifle platoon");
  expect((await view()).version).toBe(0);
  await press(page, "Add 3 units");
  await expect(cardWith(page, "Milicianos (2)")).toContainText("Rifle platoon");
  await expect(cardWith(page, "Durruti")).toContainText("T-26 tank");
});
