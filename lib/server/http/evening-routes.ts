import { dispatchOf, dispatchText } from "@/lib/campaign/evenings/dispatch";
import { isRefusal } from "@/lib/util/refusal";
import { calendarFile } from "../files/calendar-file";
import { campaignOf, historyIn } from "../games/deciders";
import { whyNotGm } from "../games/manage";
import { theHost } from "../host";
import { runJob } from "../jobs/job-pool";
import { connectWebhook, removeWebhook, webhookStatus } from "../notices/webhook";
import { gameRoute } from "./api";
import { download, downloadOf, readJson } from "./messages";

// What a club takes away between evenings.

export const takeHomeRoute = gameRoute("campaigns", async ({ timeline, role, player }) =>
  downloadOf(await runJob("takeHome", timeline.id, { role, player })),
);

export const dispatchPictureRoute = gameRoute("campaigns", async ({ timeline }) =>
  downloadOf(await runJob("dispatch", timeline.id)),
);

export const dispatchTextRoute = gameRoute("campaigns", ({ timeline }) =>
  download("Dispatch.txt", `${dispatchText(dispatchOf(historyIn(timeline), Date.now()))}\n`),
);

export const calendarRoute = gameRoute("campaigns", (access) => {
  const file = calendarFile(access.timeline, campaignOf(access));
  return isRefusal(file) ? file : download(`${campaignOf(access).name}.ics`, file);
});

export const webhookRoute = gameRoute(
  "campaigns",
  (access) => whyNotGm(access) ?? webhookStatus(theHost(), access.timeline),
);

export const connectWebhookRoute = gameRoute("campaigns", async (access, request) => {
  const body = whyNotGm(access) ?? (await readJson(request));
  return isRefusal(body) ? body : connectWebhook(theHost(), access.timeline, body.json);
});

export const removeWebhookRoute = gameRoute(
  "campaigns",
  (access) => whyNotGm(access) ?? removeWebhook(theHost(), access.timeline),
);
