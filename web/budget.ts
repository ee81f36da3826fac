import { gzipSync } from "node:zlib";
import type { Plugin, Rollup } from "vite";

/**
 * Fails the build when the first screen outgrows `limitKiB`, gzipped: its scripts, its styles, and
 * its text in the language where that is largest.
 */
export function firstScreenBudget(limitKiB: number): Plugin {
  return {
    name: "first-screen-budget",
    apply: "build",
    writeBundle(_options, bundle) {
      const texts = Object.values(bundle).filter(
        (file) => file.type === "chunk" && file.facadeModuleId?.endsWith(".ftl?part=first"),
      );
      if (texts.length === 0) this.error("The first screen's text is not in the bundle.");
      const textKiB = Math.max(...texts.map(gzippedKiB));
      const kiB = [...firstScreen(bundle)].reduce((sum, file) => sum + gzippedKiB(file), textKiB);
      const figure =
        `First screen: ${kiB.toFixed(1)} KiB of gzipped JS and CSS, ` +
        `with ${textKiB.toFixed(1)} for the largest language (limit ${limitKiB})`;
      if (kiB > limitKiB) this.error(figure);
      console.log(figure);
    },
  };
}

function gzippedKiB(file: Rollup.OutputChunk | Rollup.OutputAsset): number {
  return gzipSync(file.type === "chunk" ? file.code : file.source).length / 1024;
}

function firstScreen(bundle: Rollup.OutputBundle) {
  const files = new Set(
    Object.values(bundle).filter((file) => file.type === "chunk" && file.isEntry),
  );
  for (const file of files) {
    if (file.type !== "chunk") continue;
    for (const name of [...file.imports, ...(file.viteMetadata?.importedCss ?? [])]) {
      if (bundle[name]) files.add(bundle[name]);
    }
  }
  return files;
}
