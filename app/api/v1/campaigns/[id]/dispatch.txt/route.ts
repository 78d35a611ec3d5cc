export { dispatchTextRoute as GET } from "@/lib/server/http/evening-routes";
