import { type ReactNode, useRef } from "react";
import { Field } from "@/app/_ui/common/fields";
import { CopyButton, QrCode } from "@/app/_ui/common/link-parts";
import { Notice } from "@/app/_ui/common/page-parts";
import { armyFileText, armyHash } from "@/lib/battle/module/army-file";
import type { NamedArmy } from "@/lib/battle/module/named-armies";
import type { LinkOrigins } from "@/lib/server/access/invitations";

/** A longer link makes squares too fine for a camera to read from a phone's screen. */
const LONGEST_SCANNED = 1_000;

/** An army's link and file. */
export function PassOn({ game, army, links }: { game: string; army: NamedArmy; links: LinkOrigins }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const url = `${links.origins[0]}/games/${game}${armyHash(game, army)}`;
  return (
    <div className="space-y-3">
      {!links.reachable && (
        <Notice>
          This link works only on this computer. For phones, start the app with{" "}
          <code className="font-semibold whitespace-nowrap">{links.lanCommand}</code>, or pass on the file.
        </Notice>
      )}
      {links.reachable && url.length <= LONGEST_SCANNED && (
        <div className="mx-auto max-w-88">
          <QrCode text={url} label="QR code of the army’s link" />
        </div>
      )}
      <Field ref={input} label="Link" hint="a copy of the army as it is now" value={url} readOnly />
      <div className="flex flex-wrap justify-between gap-2">
        <CopyButton data-focus-first input={input} className="button-main" />
        <a
          href={`data:application/json;charset=utf-8,${encodeURIComponent(armyFileText(game, army))}`}
          download={`${army.name}.army.json`}
          className="button"
        >
          Download the file
        </a>
      </div>
    </div>
  );
}
