export { templateCheckRoute as POST } from "@/lib/server/http/campaign-routes";
