import { undeleteRoute } from "@/lib/server/http/game-routes";

export const POST = undeleteRoute("battles");
