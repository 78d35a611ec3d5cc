export { photoRoute as GET } from "@/lib/server/photo-routes";
