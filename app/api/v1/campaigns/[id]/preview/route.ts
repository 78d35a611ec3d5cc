export { previewRoute as POST } from "@/lib/server/chronicle-routes";
