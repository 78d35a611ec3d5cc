import { eventsRoute } from "@/lib/server/http/game-routes";

export const GET = eventsRoute("battles");
