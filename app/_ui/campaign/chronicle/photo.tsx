import type { ReactNode } from "react";
import { PHOTO_ALT } from "@/lib/campaign/chronicle/notes";

export function Photo({ api, photoId, className }: { api: string; photoId: string; className: string }): ReactNode {
  return (
    // eslint-disable-next-line @next/next/no-img-element -- Next's optimiser would fetch it without the seat's cookie.
    <img src={`${api}/photos/${encodeURIComponent(photoId)}`} alt={PHOTO_ALT} loading="lazy" className={className} />
  );
}
