import { viewRoute } from "@/lib/server/http/api";
import { deleteRoute } from "@/lib/server/http/game-routes";

export const GET = viewRoute("campaigns");
export const DELETE = deleteRoute("campaigns");
