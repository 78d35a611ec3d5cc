import { type ReactNode, useEffect, useRef } from "react";
import { toggled } from "@/lib/util/lists";
import { readStoredValue, useStoredValue } from "./stored-value";

const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" fill="#d99a14"/><path d="M13 4h6l-1 15h-4z" fill="#211b17"/><circle cx="16" cy="25" r="3.2" fill="#211b17"/></svg>',
)}`;

/** Next.js writes the title and the icon too, at any time, so they are watched. Returns what puts them back. */
function markTab(words: string): () => void {
  const prefix = `● ${words} · `;
  const icons = new Map<HTMLLinkElement, string>();
  function mark(): void {
    if (document.title && !document.title.startsWith(prefix)) document.title = prefix + document.title;
    for (const link of document.querySelectorAll<HTMLLinkElement>("link[rel=icon]")) {
      if (link.href === ICON) continue;
      icons.set(link, link.href);
      link.href = ICON;
    }
  }
  const watch = new MutationObserver(mark);
  watch.observe(document.head, { childList: true, characterData: true, subtree: true });
  mark();
  return () => {
    watch.disconnect();
    if (document.title.startsWith(prefix)) document.title = document.title.slice(prefix.length);
    for (const [link, href] of icons) link.href = href;
  };
}

let audio: AudioContext | undefined;

/** A browser stays silent until the page has been touched. */
function wakeAudio(): AudioContext {
  audio ??= new AudioContext();
  void audio.resume();
  return audio;
}

/** A bugle's two notes. */
function playCall(): void {
  const context = wakeAudio();
  if (context.state !== "running" && !navigator.userActivation?.isActive) return;
  const [now, horn, volume] = [context.currentTime, context.createOscillator(), context.createGain()];
  horn.type = "triangle";
  horn.frequency.setValueAtTime(392, now).setValueAtTime(523, now + 0.14);
  volume.gain.setValueAtTime(0.3, now).linearRampToValueAtTime(0, now + 0.5);
  horn.connect(volume).connect(context.destination);
  horn.start();
  horn.stop(now + 0.5);
}

const ALERTS = {
  sound: { label: "Play a sound", give: playCall },
  vibration: { label: "Vibrate", give: (): unknown => navigator.vibrate?.([120, 60, 120]) },
};

type Alert = keyof typeof ALERTS;
const KEY = "alerts";
const chosenAlerts = (): Alert[] => readStoredValue<Alert[]>(KEY, "browser") ?? [];

/** Says in the tab's title and icon what waits for this seat, and gives any alert as a wait begins. */
export function useYourMove(waiting: string | null): void {
  const before = useRef(waiting);
  useEffect(() => {
    if (waiting && !before.current) for (const alert of chosenAlerts()) ALERTS[alert].give();
    before.current = waiting;
    return waiting ? markTab(waiting) : undefined;
  }, [waiting]);
  useEffect(() => {
    const wake = (): void => void (chosenAlerts().includes("sound") && wakeAudio());
    addEventListener("click", wake);
    return () => removeEventListener("click", wake);
  }, []);
}

/** Only for a dialog, since the server cannot tell whether a device vibrates. */
export function AlertChoices(): ReactNode {
  const [stored, store] = useStoredValue<Alert[]>(KEY);
  const chosen = stored ?? [];
  const offered: Alert[] = "vibrate" in navigator ? ["sound", "vibration"] : ["sound"];
  function toggle(alert: Alert): void {
    if (!chosen.includes(alert)) ALERTS[alert].give();
    store(toggled(chosen, alert));
  }
  return (
    <fieldset>
      <legend className="mb-1 font-semibold">When it is your move, on this device</legend>
      <div className="flex gap-1.5">
        {offered.map((alert) => (
          <button
            key={alert}
            type="button"
            className="chip"
            aria-pressed={chosen.includes(alert)}
            onClick={() => toggle(alert)}
          >
            {ALERTS[alert].label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
