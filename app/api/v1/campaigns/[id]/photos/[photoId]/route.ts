export { photoRoute as GET } from "@/lib/server/http/campaign-routes";
