"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { useCommands } from "@/app/_ui/common/commands";
import { CopyButton } from "@/app/_ui/common/link-parts";

/** The picture as a file, where the device has a share sheet that takes one. The sheet must open at the tap, so it is fetched ahead. */
function useShareable(url: string): File | null {
  const [fetched, setFetched] = useState<{ url: string; file: File } | null>(null);
  useEffect(() => {
    const asFile = (parts: Blob[]): File => new File(parts, "dispatch.png", { type: "image/png" });
    if (!navigator.canShare?.({ files: [asFile([])] })) return;
    const leaving = new AbortController();
    fetch(url, { signal: leaving.signal })
      .then(async (response) => response.ok && setFetched({ url, file: asFile([await response.blob()]) }))
      // Copy and Download are still there.
      .catch(() => {});
    return () => leaving.abort();
  }, [url]);
  return fetched?.url === url ? fetched.file : null;
}

interface Props {
  picture: string;
  text: string;
  /** Shown before the buttons. */
  above: ReactNode;
  children: ReactNode;
}

export function ShareDispatch({ picture, text, above, children }: Props): ReactNode {
  const { version } = useCommands().seat;
  const shown = `${picture}?version=${version}`;
  const file = useShareable(shown);
  const words = useRef<HTMLTextAreaElement>(null);
  // It rejects when the sheet is closed with nothing picked.
  const share = (): void => void (file && navigator.share({ files: [file], text }).catch(() => {}));
  return (
    <div className="grid items-start gap-x-10 gap-y-3 *:min-w-0 md:grid-cols-[minmax(0,38rem)_minmax(0,36rem)]">
      {/* eslint-disable-next-line @next/next/no-img-element -- Next's optimiser would fetch it without the seat's cookie. */}
      <img
        src={shown}
        alt="The dispatch: a map, with the same news as the text"
        width={1200}
        height={1200}
        className="bg-well"
      />
      <div className="space-y-8">
        <div className="space-y-3">
          {above}
          <div className="flex flex-wrap gap-3 *:grow">
            {file && (
              <button type="button" className="button button-main w-full" onClick={share}>
                Share it
              </button>
            )}
            <a href={picture} download className={`button ${file ? "" : "button-main"}`}>
              Save the picture
            </a>
            <CopyButton input={words} words="Copy the text" className="min-w-40" />
          </div>
          <textarea
            ref={words}
            aria-label="The text to paste"
            readOnly
            value={text}
            rows={8}
            className="input field-sizing-content py-2"
          />
        </div>
        {children}
      </div>
    </div>
  );
}
