export { oddsRoute as POST } from "@/lib/server/api";
