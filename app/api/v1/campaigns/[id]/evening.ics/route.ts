export { calendarRoute as GET } from "@/lib/server/http/evening-routes";
