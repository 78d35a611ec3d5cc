import { undeleteRoute } from "@/lib/server/game-routes";

export const POST = undeleteRoute("campaigns");
