import { commandRoute } from "@/lib/server/http/api";

export const POST = commandRoute("campaigns");
