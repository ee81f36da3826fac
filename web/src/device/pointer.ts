import { MediaQuery } from "svelte/reactivity";

/** An iPhone raises no keyboard when the page moves the focus, so such a player is asked to tap. */
export const byTouch = new MediaQuery("pointer: coarse");
