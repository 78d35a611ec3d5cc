import { importRoute } from "@/lib/server/game-routes";

export const POST = importRoute("battles");
