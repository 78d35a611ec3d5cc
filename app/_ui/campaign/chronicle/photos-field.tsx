import { type ChangeEvent, type ReactNode, useState } from "react";
import { useCommands } from "@/app/_ui/common/commands";
import { post } from "@/app/_ui/common/connection";
import { Clash, type DraftField } from "@/app/_ui/common/draft";
import { FileField } from "@/app/_ui/common/fields";
import { Problem } from "@/app/_ui/common/page-parts";
import { LIMITS } from "@/lib/util/limits";
import { counted } from "@/lib/util/words";
import { Photo } from "./photo";

const MOST_MEGABYTES = LIMITS.photoBytes / 1024 ** 2;
const TOO_MANY = { ok: false, detail: `A note has ${LIMITS.photosInANote} photos at most.` } as const;

interface Props {
  photos: DraftField<string[]>;
  onSending(isSending: boolean): void;
}

/** Each photo is sent as it is picked, and the draft keeps its id. */
export function PhotosField({ photos, onSending }: Props): ReactNode {
  const { api } = useCommands().seat;
  const [progress, setProgress] = useState<string | null>(null);
  const [problems, setProblems] = useState<string[]>([]);

  async function send({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const files = [...(target.files ?? [])];
    const [sent, refused] = [new Set(photos.value), [] as string[]];
    onSending(true);
    for (const [place, file] of files.entries()) {
      setProgress(files.length > 1 ? `Sending photo ${place + 1} of ${files.length}…` : "Sending the photo…");
      const answer =
        sent.size < LIMITS.photosInANote ? await post<{ photoId: string }>(`${api}/photos`, file) : TOO_MANY;
      if (answer.ok) photos.set([...sent.add(answer.body.photoId)]);
      else refused.push(`${file.name}: ${answer.detail}`);
    }
    target.value = "";
    setProblems(refused);
    setProgress(null);
    onSending(false);
  }

  return (
    <>
      {/* The field is emptied after each use, so its own “No file chosen” is hidden. */}
      <div className="**:[input]:text-transparent **:[input]:file:text-ink">
        <FileField
          label="Photos"
          hint={`optional; JPEG, PNG or WebP, up to ${MOST_MEGABYTES} MB each`}
          accept="image/jpeg,image/png,image/webp"
          multiple
          disabled={progress !== null}
          onChange={send}
        />
      </div>
      {progress ? <p role="status">{progress}</p> : <Problem>{problems.join("\n")}</Problem>}
      <Clash field={photos} now={counted(photos.saved.length, "photo")} />
      <ul className="flex flex-wrap gap-2 empty:hidden">
        {photos.value.map((photoId) => (
          <li key={photoId} className="flex flex-col items-center">
            <Photo api={api} photoId={photoId} className="h-24 max-w-36 object-cover" />
            <button
              type="button"
              className="button button-quiet text-sm"
              disabled={progress !== null}
              onClick={() => photos.set(photos.value.filter((id) => id !== photoId))}
            >
              Leave it out
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
