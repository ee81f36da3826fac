<!-- The three animals of the first screen. Any other drawing comes as `children`, in the same inks. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  /** Fills the width that it is given. `crayon` names a colour token. */
  let { kind, crayon, children }: { kind: string; crayon: string; children?: Snippet } = $props();
</script>

<svg viewBox="0 0 64 64" aria-hidden="true" style:--coat="var(--{crayon})">
  {#if kind === "cat"}
    <path
      class="coat"
      d="M11 28Q8 16 11 7q9 2 14 9 7-2 14 0 5-7 14-9 3 9 0 21 4 5 4 11c0 12-11 18-25 18S7 51 7 39q0-6 4-11z"
    />
    <path class="blush" d="M14.5 13q4 2 6 5l-6 5zM49.5 13q-4 2-6 5l6 5z" />
    <path
      class="thin"
      d="M27 20l1 5M32 19v7M37 20l-1 5M15 41L4 39M15 45L5 48M49 41l11-2M49 45l10 3M32 42v3q-3 5-7 1M32 45q3 5 7 1"
    />
    <path class="eyes" d="M22 34v2M42 34v2" />
    <path class="dark" d="M30 40h4l-2 2.5z" />
  {:else if kind === "dog"}
    <path
      class="coat"
      d="M15 20q3-10 17-10t17 10q4 12 3 21C51 52 43 57 32 57s-19-5-20-16q-1-9 3-21z"
    />
    <ellipse class="light bare" cx="32" cy="45" rx="12" ry="9.5" />
    <ellipse class="light bare" cx="41" cy="29" rx="6" ry="7" />
    <path
      class="brown"
      d="M21 12C10 9 2 24 3 35q1 7 6 5c7-3 7-17 12-28zM43 12c11-3 19 12 18 23q-1 7-6 5c-7-3-7-17-12-28z"
    />
    <path class="blush thin" d="M28.5 48v4a3.5 3.5 0 007 0v-4l-3.5-2z" />
    <path class="thin" d="M32 41v4q-4 5-8 1M32 45q4 5 8 1" />
    <path class="eyes" d="M24 29v2M40 29v2" />
    <ellipse class="dark" cx="32" cy="39" rx="3.5" ry="2.2" />
  {:else if kind === "fish"}
    <path
      class="warm"
      d="M45 35q6-11 16-13-4 13 0 26-10-2-16-13zM20 21q6-13 19-11-2 7 0 14zM25 50q3 9 12 9l-1-11z"
    />
    <path
      class="coat"
      d="M3 36c4-12 13-18 23-18 11 0 19 8 24 17-5 10-13 18-24 18C15 53 7 47 3 36z"
    />
    <path
      class="thin"
      d="M25 25q5 10 0 21M34 28q3 3 0 6M34 37q3 3 0 6M41 32q3 3 0 6M8 41q5 4 9 0"
    />
    <path class="eyes" d="M16 31v2" />
    <circle class="light thin" cx="8" cy="16" r="3" />
    <circle class="light thin" cx="14" cy="7" r="2.2" />
  {:else}
    {@render children?.()}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--on-crayon);
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  svg :global(.coat) {
    fill: var(--coat);
  }
  svg :global(.light) {
    fill: var(--white);
  }
  svg :global(.dark) {
    fill: var(--on-crayon);
  }
  svg :global(.warm) {
    fill: var(--coral);
  }
  svg :global(.brown) {
    fill: #a8704a;
  }
  svg :global(.blush) {
    fill: var(--coral);
    stroke-width: 0;
  }
  svg :global(.thin) {
    stroke-width: 1.8;
  }
  svg :global(.bare) {
    stroke-width: 0;
  }
  svg :global(.eyes) {
    stroke-width: 4.5;
  }
</style>
