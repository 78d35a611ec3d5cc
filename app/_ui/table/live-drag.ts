import { throttle } from "es-toolkit";

/** Words that changed any faster could not be read. */
const PANEL_MS = 300;

/** What a drag asks for, while it lasts. Its outline follows every frame, and the rest of the page catches up. */
export class LiveDrag<Asked> {
  asked: Asked | null = null;
  private onChange = (): void => {};
  private catchUp = throttle((show: () => void) => show(), PANEL_MS);

  subscribe = (onChange: () => void): (() => void) => {
    this.onChange = onChange;
    return () => this.catchUp.cancel();
  };

  /** With `atOnce` the page does not wait to show it. */
  follow(asked: Asked, show: () => void, atOnce: boolean): void {
    this.asked = asked;
    this.onChange();
    this.catchUp(show);
    if (atOnce) this.catchUp.flush();
  }

  end(): void {
    this.catchUp.cancel();
    this.asked = null;
    this.onChange();
  }
}
