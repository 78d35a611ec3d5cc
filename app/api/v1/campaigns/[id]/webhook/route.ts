export {
  webhookRoute as GET,
  connectWebhookRoute as POST,
  removeWebhookRoute as DELETE,
} from "@/lib/server/http/evening-routes";
