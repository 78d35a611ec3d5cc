export { photoUploadRoute as POST } from "@/lib/server/http/campaign-routes";
