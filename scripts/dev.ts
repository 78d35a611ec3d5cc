import { context } from "esbuild";
import { checkWritable } from "@/lib/cli/data-folder";
import { serve } from "@/lib/cli/serve";
import { dataFolder } from "@/lib/server/host";
import { reloadJobsFrom } from "@/lib/server/jobs/job-pool";

// Not .next/jobs.mjs, which belongs to the production build and must keep matching its fingerprint.
const JOBS = "node_modules/.cache/dev-jobs.mjs";

/** Jobs run in child processes, which Next.js does not compile or reload. */
async function bundleJobsOnChange(): Promise<void> {
  const bundler = await context({
    entryPoints: ["lib/cli/job-process.ts"],
    outfile: JOBS,
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
    plugins: [{ name: "reload", setup: (build) => build.onEnd(() => reloadJobsFrom(JOBS)) }],
  });
  await bundler.rebuild();
  await bundler.watch();
}

process.env.NEXT_TELEMETRY_DISABLED = "1";
try {
  checkWritable(dataFolder());
  await bundleJobsOnChange();
  await serve({ dev: true });
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
