import nextVitals from "eslint-config-next/core-web-vitals";
import nextTypeScript from "eslint-config-next/typescript";
import { defineConfig, globalIgnores } from "eslint/config";

const PURE = ["lib/campaign", "lib/rulesets", "lib/battle", "lib/table", "lib/chance", "lib/util"];

const impure = "Code below lib/server is pure.";
const tooNew = "Safari 16.4, Chrome 111 or Firefox 128 lacks this.";
const notTheSide = "In an episode the seat's role is not the module's side. Ask `usePlay().controls(side)`.";

export default defineConfig(
  globalIgnores(["**/.next/", "**/next-env.d.ts", "test-results/"]),
  nextVitals,
  nextTypeScript,
  {
    rules: {
      // Otherwise `import { type X }` would load the file, and a schema's file would bring zod into a page.
      "@typescript-eslint/no-import-type-side-effects": "error",
      "@typescript-eslint/no-explicit-any": "error",
      "@typescript-eslint/no-unused-vars": "error",
      "@typescript-eslint/no-non-null-assertion": "error",
      eqeqeq: "error",
    },
  },
  {
    files: ["{app,lib,db,scripts}/**/*.{ts,tsx}"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    // `lib` in tsconfig.json keeps out newer JavaScript, but its DOM types have no version.
    files: ["app/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...["requestIdleCallback", "scheduler", "navigation", "cookieStore"].map((name) => ({ name, message: tooNew })),
      ],
      "no-restricted-properties": [
        "error",
        { object: "AbortSignal", property: "any", message: tooNew },
        ...["canParse", "parse"].map((property) => ({ object: "URL", property, message: tooNew })),
        ...["checkVisibility", "requestIdleCallback", "startViewTransition", "showPopover", "requestClose"].map(
          (property) => ({ property, message: tooNew }),
        ),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "JSXAttribute[name.name=/^(popover|closedby|commandFor|onScrollEnd)/]", message: tooNew },
      ],
    },
  },
  {
    files: PURE.map((layer) => `${layer}/**`),
    rules: {
      "import/no-nodejs-modules": "error",
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^(react|next|drizzle-orm|better-sqlite3)", message: impure }] },
      ],
      "no-restricted-globals": [
        "error",
        ...["process", "fetch", "crypto", "performance", "window"].map((name) => ({ name, message: impure })),
      ],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Ask a Chance." },
        { object: "Date", property: "now", message: impure },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message: impure },
      ],
    },
  },
  {
    files: ["app/_ui/rulesets/{ants,tusk,warmaster,antares}/**"],
    rules: {
      "no-restricted-imports": ["error", { paths: [{ name: "@/app/_ui/common/commands", message: notTheSide }] }],
    },
  },
  { files: ["tests/**"], rules: { "react-hooks/rules-of-hooks": "off" } },
);
