import type { ParseArgsConfig } from "node:util";

/** npm reads `--lan` as its own `-l -a -n`, and hands those on in its place. */
function hasLanSpeltOut({ npm_config_long, npm_config_all, npm_config_yes }: NodeJS.ProcessEnv): boolean {
  return npm_config_long === "true" && npm_config_all === "true" && npm_config_yes === "";
}

/**
 * The flags that npm took for its own, as it does when the `--` before them is left out. PowerShell drops that `--`.
 * npm hands them on as variables, but parts a value from its flag unless `=` joins them.
 */
export function flagsKeptByNpm(options: NonNullable<ParseArgsConfig["options"]>, env = process.env): string[] {
  return Object.entries(options).flatMap(([name, { type }]) => {
    if (name === "lan" && hasLanSpeltOut(env)) return ["--lan"];
    const given = env[`npm_config_${name}`];
    if (!given) return [];
    if (type === "boolean") return given === "true" ? [`--${name}`] : [];
    if (given === "true") throw new Error(`npm has parted --${name} from its value. Write it as --${name}=VALUE.`);
    // npm joins the values of a repeated flag with a blank line.
    return given.split("\n\n").map((value) => `--${name}=${value}`);
  });
}
