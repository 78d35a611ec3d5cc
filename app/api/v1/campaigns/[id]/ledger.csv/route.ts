export { ledgerRoute as GET } from "@/lib/server/csv-routes";
