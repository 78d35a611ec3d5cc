export { rosterRoute as GET, rosterImportRoute as POST } from "@/lib/server/csv-routes";
