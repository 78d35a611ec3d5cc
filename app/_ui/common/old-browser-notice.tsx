import type { ReactNode } from "react";

// `rlh` came in Safari 16.4 and Chrome 111. Firefox, which alone knows `-moz-orient`, gained relative colours in 128.
const IS_NEW_ENOUGH = "(width: 1rlh) and ((not (-moz-orient: inline)) or (color: rgb(from red r g b)))";

// An old browser may read neither the app's scripts nor its style sheet, so this uses none of them. It is shown by
// default, for those that do not know `@supports` either.
const STYLE = `
#old-browser { position: relative; z-index: 100; padding: 16px; border: 4px solid #d99a14; background: #fff; color: #000; font: 18px/1.4 sans-serif }
#old-browser p { margin: 8px 0 0 }
@supports ${IS_NEW_ENOUGH} { #old-browser { display: none } }`;

export function OldBrowserNotice(): ReactNode {
  return (
    <div id="old-browser">
      <style>{STYLE}</style>
      <b>This browser is too old for Time Conquistadors.</b>
      <p>
        Pages may look wrong, and buttons may do nothing. It needs at least Safari 16.4, Chrome 111, Edge 111 or Firefox
        128.
      </p>
      <p>
        On an iPhone or iPad, every browser needs iOS 16.4 or later: go to Settings, General, Software Update. On
        anything else, update the browser. If you cannot, open your link on a newer device.
      </p>
    </div>
  );
}
