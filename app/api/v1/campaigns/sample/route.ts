import { bodilessCreateRoute } from "@/lib/server/api";
import { createSample } from "@/lib/server/create";

export const POST = bodilessCreateRoute(createSample);
