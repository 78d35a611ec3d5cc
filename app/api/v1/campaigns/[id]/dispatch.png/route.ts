export { dispatchPictureRoute as GET } from "@/lib/server/http/evening-routes";
