import { eventsRoute } from "@/lib/server/game-routes";

export const GET = eventsRoute("campaigns");
