import { exportRoute } from "@/lib/server/http/game-routes";

export const GET = exportRoute("campaigns");
