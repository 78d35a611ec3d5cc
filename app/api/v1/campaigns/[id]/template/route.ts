export { templateRoute as GET } from "@/lib/server/http/campaign-routes";
