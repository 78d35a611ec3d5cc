import { join } from "node:path";
import { parseArgs } from "node:util";
import { dataFolder } from "@/lib/server/host";
import { printLinks } from "./links";
import { serve } from "./serve";

const USAGE = `Usage: time-conquistadors [links] [--lan]

  (no command)   Serve the app, and print its address.
  links          Print the links of every campaign and battle kept on this computer.
  --lan          Let other devices on this network connect.
  --help         Print this.

In a checkout: npm start, npm start -- --lan, npm start -- links

  PORT            The port to serve on (3000).
  TC_DATA_DIR     Where campaigns are kept (${dataFolder()}).
  TC_CREATE_KEY   If set, needed to start a campaign or battle.`;

function portAskedFor(): number {
  const port = Number(process.env.PORT || 3000);
  if (Number.isInteger(port) && port >= 0 && port <= 65535) return port;
  throw new Error(`PORT must be a whole number up to 65535, not “${process.env.PORT}”.`);
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { lan: { type: "boolean" }, help: { type: "boolean" } },
  });
  const command = positionals.join(" ");
  if (values.help) return console.log(USAGE);
  if (command && command !== "links") throw new Error(`There is no command “${command}”.\n\n${USAGE}`);

  // A relative folder means what it meant where the command was typed.
  process.env.TC_DATA_DIR = dataFolder();
  process.chdir(join(import.meta.dirname, ".."));
  if (command === "links") printLinks(portAskedFor());
  else await serve(portAskedFor(), values.lan ?? false);
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
