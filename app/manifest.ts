import type { MetadataRoute } from "next";
import { COLOURS } from "@/lib/campaign/map/drawing";
import large from "./_home/icon-512.png";
import small from "./_home/icon-192.png";

export default function manifest(): MetadataRoute.Manifest {
  return {
    id: "/",
    name: "Time Conquistadors",
    short_name: "Conquistadors",
    start_url: "/latest",
    scope: "/",
    display: "standalone",
    background_color: COLOURS.paper,
    theme_color: COLOURS.ink,
    // The counters keep clear of the edges, so a phone may cut any shape from it.
    icons: [small, large].flatMap(({ src, width }) =>
      (["any", "maskable"] as const).map((purpose) => ({
        src,
        sizes: `${width}x${width}`,
        type: "image/png",
        purpose,
      })),
    ),
  };
}
