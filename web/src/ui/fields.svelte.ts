// Lets a dialog's main button use whatever is still only typed in its fields.

import { getContext, onMount, setContext } from "svelte";
import { SvelteSet } from "svelte/reactivity";

/** Sends the field's text, if it has any unsent. False if that is refused. */
type Commit = () => Promise<boolean>;

const FIELDS = Symbol();

/** For the dialog. The function that it returns stops at the first field that is refused. */
export function gatherFields(): Commit {
  const fields = setContext(FIELDS, new SvelteSet<Commit>());
  return async () => {
    for (const commit of fields) if (!(await commit())) return false;
    return true;
  };
}

export function offerField(commit: Commit): void {
  const fields = getContext<Set<Commit> | undefined>(FIELDS);
  onMount(() => {
    fields?.add(commit);
    return () => fields?.delete(commit);
  });
}

/** A field's text stays in its box until the server has accepted it, so that it can be mended. */
export class Field {
  typed = $state<string>();

  constructor(private readonly send: (text: string) => Promise<boolean>) {
    offerField(this.commit);
  }

  commit: Commit = async () => {
    const text = this.typed;
    if (text === undefined) return true;
    const accepted = await this.send(text);
    if (accepted && this.typed === text) this.typed = undefined;
    return accepted;
  };
}
