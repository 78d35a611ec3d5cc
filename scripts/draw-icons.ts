import { readFileSync } from "node:fs";
import sharp from "sharp";
import { COLOURS } from "@/lib/campaign/map/drawing";

// Makes the home screen's icons from app/icon.svg.

const SIZES = { "app/apple-icon.png": 180, "app/_home/icon-192.png": 192, "app/_home/icon-512.png": 512 };

for (const [file, size] of Object.entries(SIZES)) {
  const margin = Math.round(size / 14);
  await sharp(readFileSync("app/icon.svg"), { density: 1200 })
    .resize(size - 2 * margin)
    .extend({ top: margin, bottom: margin, left: margin, right: margin, background: COLOURS.republic })
    .png({ palette: true })
    .toFile(file);
}
