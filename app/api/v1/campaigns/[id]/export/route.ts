import { exportRoute } from "@/lib/server/game-routes";

export const GET = exportRoute("campaigns");
