import { viewRoute } from "@/lib/server/api";

export const GET = viewRoute("campaigns");
