export { takeHomeRoute as GET } from "@/lib/server/http/evening-routes";
