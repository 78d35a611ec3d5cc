import { join } from "node:path";
import { parseArgs } from "node:util";
import { publicUrl } from "@/lib/server/access/host-names";
import { linksOf } from "@/lib/server/access/seats";
import { loadTimeline } from "@/lib/server/games/timeline";
import { dataFolder, theHost } from "@/lib/server/host";
import { whyStorageFailed } from "@/lib/server/storage-faults";
import { LIMITS } from "@/lib/util/limits";
import { version } from "@/package.json";
import { backUpNow, restoreFrom } from "./backups";
import { balance } from "./balance";
import { checkWritable, prepareToRead } from "./data-folder";
import { flagsKeptByNpm } from "./npm-flags";
import { portFromEnv, serve, type ServeOptions } from "./serve";

const USAGE = `Usage: time-conquistadors [command] [--lan] [--no-open]

  (no command)     Serve the app, and open it in the browser.
  links            Print the links of every campaign and battle kept on this computer.
  backup           Back everything up now. The app may be running.
  restore          List the backups, and what each holds.
  restore BACKUP   Go back to one, by its name or its path. Stop the app first.
  balance          Compare a change of house rules, or size a Roman army. See "balance --help".
  --lan            Let other devices on this network connect.
  --no-open        Do not open the browser.
  --version        Print the version.
  --help           Print this.

In a checkout, put these after "npm start --".

  PORT            The port to serve on (3000).
  TC_DATA_DIR     Where campaigns are kept (${dataFolder()}).
  TC_CREATE_KEY   If set, needed to start or import a game, and lets other devices import.
  TC_PUBLIC_URL   The address that people use, if it is not one of this computer's own.
  TC_PROXY        The address of the proxy in front, if it is not on this computer.
  TC_RATE_LIMIT   Requests a minute from one address (${LIMITS.requestsAMinute}, or ${LIMITS.publicRequestsAMinute} if public), or "off".
  TC_STORAGE_MB   The most that the database may hold (${LIMITS.publicStorageMegabytes} if public), or "off".
  TC_WEBHOOK_ORIGINS  Services other than Discord that notices may go to.`;

const SERVE_OPTIONS = { lan: { type: "boolean" }, "no-open": { type: "boolean" } } as const;

async function printLinks(): Promise<void> {
  const port = portFromEnv();
  prepareToRead(dataFolder());
  const host = theHost();
  const origin = publicUrl()?.origin ?? `http://127.0.0.1:${port}`;
  const games = host.events.gameIds().flatMap((id) => loadTimeline(host, id) ?? []);
  if (games.length === 0) console.log(`No campaign has been started in ${dataFolder()}.`);
  for (const game of games) {
    const { decider, state, deleted } = game;
    const { name, progress } = decider.headline(state);
    console.log(`\n${name} (${progress})${deleted ? ", deleted: open the GM’s link, then the home page" : ""}`);
    for (const { role, player, token } of linksOf(host, game)) {
      console.log(`  ${role.padEnd(10)} ${origin}/join/${token}${player ? `  ${player.name}` : ""}`);
    }
  }
  host.close();
}

/** Rethrows a disk or database error as `outcome`, followed by its cause in plain words. */
function explainStorageFault(outcome: string): (error: unknown) => never {
  return (error) => {
    const fault = whyStorageFailed(error);
    throw fault ? new Error(`${outcome} ${fault.detail}`) : error;
  };
}

async function run([command, argument, ...surplus]: string[], options: ServeOptions): Promise<void> {
  const known = [undefined, "links", "backup", "restore"].includes(command);
  const stray = known ? (command === "restore" ? surplus[0] : argument) : command;
  if (stray !== undefined) throw new Error(`There is no command “${stray}”.\n\n${USAGE}`);

  // Relative paths are resolved before the working directory changes to the package's root.
  const typedIn = process.env.INIT_CWD ?? process.cwd();
  const folder = (process.env.TC_DATA_DIR = dataFolder());
  process.chdir(join(import.meta.dirname, ".."));
  checkWritable(folder);
  if (command === "backup") return backUpNow().catch(explainStorageFault(`No backup was made in ${folder}.`));
  if (command === "restore") return restoreFrom(argument, typedIn).catch(explainStorageFault("Nothing was restored."));
  const running = command === "links" ? printLinks() : serve(options);
  return running.catch(explainStorageFault(`The campaigns in ${folder} cannot be opened.`));
}

async function main(): Promise<void> {
  const [command, ...flags] = process.argv.slice(2);
  if (command === "balance") return balance(flags);
  const { values, positionals } = parseArgs({
    args: [...flagsKeptByNpm(SERVE_OPTIONS), ...process.argv.slice(2)],
    allowPositionals: true,
    options: { ...SERVE_OPTIONS, help: { type: "boolean", short: "h" }, version: { type: "boolean" } },
  });
  if (values.help) return console.log(USAGE);
  return values.version ? console.log(version) : run(positionals, { lan: values.lan, openBrowser: !values["no-open"] });
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
