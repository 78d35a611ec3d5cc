export { rosterRoute as GET, rosterImportRoute as POST } from "@/lib/server/http/campaign-routes";
