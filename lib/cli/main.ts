import { join } from "node:path";
import { parseArgs } from "node:util";
import { dataFolder } from "@/lib/server/host";
import { whyStorageFailed } from "@/lib/server/storage-faults";
import { LIMITS } from "@/lib/util/limits";
import { version } from "@/package.json";
import { backUpNow, restoreFrom } from "./backups";
import { balance } from "./balance";
import { printLinks } from "./links";
import { flagsKeptByNpm } from "./npm-flags";
import { serve } from "./serve";
import { checkWritable, readyToRead, readyToServe } from "./start-up";

const USAGE = `Usage: time-conquistadors [command] [--lan]

  (no command)     Serve the app, and print its address.
  links            Print the links of every campaign and battle kept on this computer.
  backup           Back everything up now. The app may be running.
  restore          List the backups, and what each holds.
  restore BACKUP   Go back to one, by its name or its path. Stop the app first.
  balance          Compare a change of house rules, or size a Roman army. See "balance --help".
  --lan            Let other devices on this network connect.
  --version        Print the version.
  --help           Print this.

In a checkout, put these after "npm start --".

  PORT            The port to serve on (3000).
  TC_DATA_DIR     Where campaigns are kept (${dataFolder()}).
  TC_CREATE_KEY   If set, needed to start or import a game, and lets other devices import.
  TC_PUBLIC_URL   The address that people use, if it is not one of this computer's own.
  TC_RATE_LIMIT   Requests a minute from one address (${LIMITS.requestsAMinute}), or "off".`;

const SERVING = { lan: { type: "boolean" } } as const;

function portAskedFor(): number {
  const port = Number(process.env.PORT || 3000);
  if (Number.isInteger(port) && port >= 0 && port <= 65535) return port;
  throw new Error(`PORT must be a whole number up to 65535, not “${process.env.PORT}”.`);
}

/** Rethrows a fault of the disk or the database in plain words, after what came of it. */
function explaining(upshot: string): (error: unknown) => never {
  return (error) => {
    const fault = whyStorageFailed(error);
    throw fault ? new Error(`${upshot} ${fault.detail}`) : error;
  };
}

async function open(folder: string, command: string | undefined, lan: boolean): Promise<void> {
  const port = portAskedFor();
  await (command === "links" ? readyToRead(folder) : readyToServe(folder));
  return command === "links" ? printLinks(port) : serve(port, lan);
}

async function run([command, argument, ...surplus]: string[], lan: boolean): Promise<void> {
  const known = [undefined, "links", "backup", "restore"].includes(command);
  const stray = known ? (command === "restore" ? surplus[0] : argument) : command;
  if (stray !== undefined) throw new Error(`There is no command “${stray}”.\n\n${USAGE}`);

  // A relative path means what it meant where the command was typed.
  const typedIn = process.env.INIT_CWD ?? process.cwd();
  const folder = (process.env.TC_DATA_DIR = dataFolder());
  process.chdir(join(import.meta.dirname, ".."));
  checkWritable(folder);
  if (command === "backup") return backUpNow().catch(explaining(`No backup was made in ${folder}.`));
  if (command === "restore") return restoreFrom(argument, typedIn).catch(explaining("Nothing was restored."));
  return open(folder, command, lan).catch(explaining(`The campaigns in ${folder} cannot be opened.`));
}

async function main(): Promise<void> {
  const [command, ...flags] = process.argv.slice(2);
  if (command === "balance") return balance(flags);
  const { values, positionals } = parseArgs({
    args: [...flagsKeptByNpm(SERVING), ...process.argv.slice(2)],
    allowPositionals: true,
    options: { ...SERVING, help: { type: "boolean", short: "h" }, version: { type: "boolean" } },
  });
  if (values.help) return console.log(USAGE);
  return values.version ? console.log(version) : run(positionals, values.lan ?? false);
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
