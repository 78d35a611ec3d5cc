import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { OldBrowserNotice } from "./_ui/common/old-browser-notice";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "Time Conquistadors", template: "%s · Time Conquistadors" },
  description: "Keep the books and resolve the battles of a Spanish Republican force stranded in 63 BC.",
};

export const viewport: Viewport = { themeColor: "#211b17" };

// A prerendered page could not carry this request's nonce.
export const dynamic = "force-dynamic";

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en-GB">
      <body>
        <OldBrowserNotice />
        {children}
      </body>
    </html>
  );
}
