import { linksRoute } from "@/lib/server/http/game-routes";

export const GET = linksRoute("battles");
