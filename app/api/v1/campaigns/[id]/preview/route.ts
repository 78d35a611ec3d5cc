export { previewRoute as POST } from "@/lib/server/http/campaign-routes";
