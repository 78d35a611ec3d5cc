export { oddsRoute as POST } from "@/lib/server/http/api";
