import { format, loadCatalogue } from "./catalogue";
import { interfaceLanguage } from "./language.svelte";
import { nativeName } from "./languages";

/** Categories with no word list. A language with no catalogue gets those of the interface. */
export async function funPrompts(language: string): Promise<string[]> {
  const code = nativeName(language) ? language : interfaceLanguage();
  return format(await loadCatalogue(code, ["prompts"]), "prompts")?.split("\n") ?? [];
}
