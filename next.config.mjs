/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  // Installed as a package, it would otherwise take the folder above for its root, and warn.
  outputFileTracingRoot: import.meta.dirname,
  // It starts processes, so it is loaded as it is and not bundled.
  serverExternalPackages: ["workerpool"],
  // `npm run typecheck` does this, and a GM's first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
  // Nothing uses it, and it would be one more way to reach an image decoder.
  images: { unoptimized: true },
  // The address that `npm run dev` prints. Next.js would allow hot reloading only at localhost.
  allowedDevOrigins: ["127.0.0.1"],
  // `npm run dev` logs each request's path, and a join link's path holds its token.
  logging: { incomingRequests: { ignore: [/^\/join\//] } },
  headers: async () => [
    {
      source: "/:path*",
      headers: [
        { key: "Referrer-Policy", value: "same-origin" },
        { key: "X-Content-Type-Options", value: "nosniff" },
        { key: "X-Frame-Options", value: "DENY" },
      ],
    },
  ],
};

export default config;
