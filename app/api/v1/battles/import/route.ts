import { importRoute } from "@/lib/server/http/game-routes";

export const POST = importRoute("battles");
