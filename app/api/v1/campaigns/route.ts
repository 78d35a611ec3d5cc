import { createRoute } from "@/lib/server/api";
import { createCampaign } from "@/lib/server/create";

export const POST = createRoute(createCampaign);
