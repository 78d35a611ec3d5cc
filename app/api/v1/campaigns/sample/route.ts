import { createSample } from "@/lib/server/games/create";
import { bodilessCreateRoute } from "@/lib/server/http/api";

export const POST = bodilessCreateRoute(createSample);
