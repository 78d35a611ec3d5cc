export { photoUploadRoute as POST } from "@/lib/server/photo-routes";
