import type { ParseArgsConfig } from "node:util";

/** npm reads `--lan` as its own `-l -a -n`, and sets the variables for those instead. */
function npmExpandedLan({ npm_config_long, npm_config_all, npm_config_yes }: NodeJS.ProcessEnv): boolean {
  return npm_config_long === "true" && npm_config_all === "true" && npm_config_yes === "";
}

/**
 * Recovers flags that npm consumed because no `--` came before them. PowerShell drops that `--`.
 * npm passes them on as variables, but loses a flag's value unless `=` joins the two.
 */
export function flagsKeptByNpm(options: NonNullable<ParseArgsConfig["options"]>, env = process.env): string[] {
  return Object.entries(options).flatMap(([name, { type }]) => {
    if (name === "lan" && npmExpandedLan(env)) return ["--lan"];
    if (name.startsWith("no-")) return env[`npm_config_${name.slice(3)}`] === "" ? [`--${name}`] : [];
    const given = env[`npm_config_${name}`];
    if (!given) return [];
    if (type === "boolean") return given === "true" ? [`--${name}`] : [];
    if (given === "true") throw new Error(`npm has parted --${name} from its value. Write it as --${name}=VALUE.`);
    // npm joins the values of a repeated flag with a blank line.
    return given.split("\n\n").map((value) => `--${name}=${value}`);
  });
}
