"use client";

import { type ReactNode, useRef, useState } from "react";
import { GM, SPECTATOR } from "@/lib/battle/game";
import type { JoinLink } from "@/lib/server/pages";
import { Field } from "./fields";
import { Notice } from "./page-parts";
import { roleName } from "./roles";

function powersOf(role: string): string {
  if (role === GM) return "can change anything, so keep it to yourself";
  return role === SPECTATOR ? "can only look" : "acts for that side";
}

function ShareLink({ role, url }: JoinLink): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  function copy(): void {
    input.current?.select();
    // `navigator.clipboard` is missing over plain http; this works everywhere.
    setCopied(document.execCommand("copy"));
  }

  return (
    <div className="grid grid-cols-[1fr_6rem] items-end gap-2">
      <Field ref={input} label={`${roleName(role)} link`} hint={powersOf(role)} value={url} readOnly />
      <button className="button" onClick={copy} onBlur={() => setCopied(false)}>
        {copied ? "Copied" : "Copy"}
      </button>
    </div>
  );
}

export function ShareLinks({ links }: { links: readonly JoinLink[] }): ReactNode {
  const onlyHere = links.some(({ url }) => /^https?:\/\/(localhost|127\.0\.0\.1)[:/]/.test(url));
  return (
    <div className="max-w-2xl space-y-4">
      <p>Whoever opens a link takes that seat, with no account or password.</p>
      {onlyHere && (
        <Notice>
          These links work on this computer only. For phones, start the app with{" "}
          <code className="font-semibold whitespace-nowrap">npm start -- --lan</code>, and swap the start of each link
          for the network address that it prints.
        </Notice>
      )}
      {links.map((link) => (
        <ShareLink key={link.role} {...link} />
      ))}
    </div>
  );
}
