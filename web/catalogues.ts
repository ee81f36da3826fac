// Reads the catalogues in locales/, and serves each to the page in parts.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "vite";

const FOLDER = join(import.meta.dirname, "locales");

/** The source of every catalogue, by its language's code. */
export function readCatalogues(): Map<string, string> {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(".ftl"));
  return new Map(
    files.map((file) => [basename(file, ".ftl"), readFileSync(join(FOLDER, file), "utf8")]),
  );
}

/** What stands between the line `## name` and the next such line, without its comments. */
export function section(source: string, name: string): string {
  const found = source.split(/^## /m).find((part) => part.split(/\r?\n/, 1)[0] === name);
  if (!found) throw new Error(`A catalogue has no line "## ${name}".`);
  const lines = found.split(/\r?\n/).slice(1);
  return lines.filter((line) => line && !line.startsWith("#")).join("\n");
}

function plainMessage(source: string, id: string): string {
  const bundle = new FluentBundle("en");
  bundle.addResource(new FluentResource(source));
  const text = bundle.getMessage(id)?.value;
  if (typeof text !== "string") throw new Error(`A catalogue has no plain message "${id}".`);
  return text;
}

/** Importing `de.ftl?part=first` gives that section, and `de.ftl?part=name` gives "Deutsch". */
export function catalogues(): Plugin {
  return {
    name: "catalogues",
    enforce: "pre",
    transform(source, id) {
      const [path, query] = id.split("?");
      const part = new URLSearchParams(query).get("part");
      if (!path?.endsWith(".ftl") || !part) return;
      const text = part === "name" ? plainMessage(source, "language-name") : section(source, part);
      return { code: `export default ${JSON.stringify(text)};`, map: null };
    },
    transformIndexHtml: () => [
      {
        tag: "noscript",
        injectTo: "body",
        children: [...readCatalogues()].map(([lang, source]) => ({
          tag: "p",
          attrs: { lang },
          children: plainMessage(source, "needs-javascript"),
        })),
      },
    ],
  };
}
