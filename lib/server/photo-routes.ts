import { GM } from "@/lib/battle/battle";
import { LIMITS } from "@/lib/util/limits";
import { refuse } from "@/lib/util/refusal";
import { gameRoute } from "./api";
import { theHost } from "./host";
import { whyNotGm } from "./keeping";
import { campaignOf } from "./kinds";
import { keepPhoto } from "./photos";
import { withUpload } from "./uploads";

export const photoUploadRoute = gameRoute("campaigns", (visit, request) => {
  const keep = (bytes: Buffer): Promise<object> => keepPhoto(theHost(), visit.timeline.id, bytes);
  return whyNotGm(visit) ?? withUpload(request, LIMITS.photoBytes, keep);
});

export const photoRoute = gameRoute<{ id: string; photoId: string }>("campaigns", (visit, _, { id, photoId }) => {
  const shown = visit.role === GM || campaignOf(visit).chronicleNotes.some((note) => note.photoId === photoId);
  const jpeg = shown && theHost().photos.jpeg(id, photoId);
  if (!jpeg) return refuse("The chronicle has no such photo.", "notFound");
  return new Response(new Uint8Array(jpeg), {
    headers: { "Content-Type": "image/jpeg", "Cache-Control": "private, max-age=3600" },
  });
});
