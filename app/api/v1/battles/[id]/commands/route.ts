import { commandRoute } from "@/lib/server/api";

export const POST = commandRoute("battles");
