import { createCampaign } from "@/lib/server/games/create";
import { createRoute } from "@/lib/server/http/api";

export const POST = createRoute(createCampaign);
