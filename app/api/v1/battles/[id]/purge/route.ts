import { purgeRoute } from "@/lib/server/game-routes";

export const POST = purgeRoute("battles");
