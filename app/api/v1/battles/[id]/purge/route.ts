import { purgeRoute } from "@/lib/server/http/game-routes";

export const POST = purgeRoute("battles");
