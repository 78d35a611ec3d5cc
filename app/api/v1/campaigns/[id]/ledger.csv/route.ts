export { ledgerRoute as GET } from "@/lib/server/http/campaign-routes";
