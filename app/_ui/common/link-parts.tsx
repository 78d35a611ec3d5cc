import { type ComponentProps, type ReactNode, type RefObject, useState } from "react";
import { encode } from "uqr";

/** Always black on white, with a clear margin, since that is what cameras read. */
export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { data, size } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <svg role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges" className="w-full">
      <rect width={size} height={size} fill="white" />
      <path d={squares.join("")} fill="black" />
    </svg>
  );
}

interface CopyButtonProps extends ComponentProps<"button"> {
  /** The field that shows what is to be copied. */
  input: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
  words?: string;
}

export function CopyButton({ input, words = "Copy", className = "", ...button }: CopyButtonProps): ReactNode {
  const [copied, setCopied] = useState(false);

  function copy(): void {
    input.current?.select();
    // `navigator.clipboard` is missing over plain http; this works everywhere.
    setCopied(document.execCommand("copy"));
  }

  return (
    <button {...button} className={`button w-24 ${className}`} onClick={copy} onBlur={() => setCopied(false)}>
      {copied ? "Copied" : words}
    </button>
  );
}
