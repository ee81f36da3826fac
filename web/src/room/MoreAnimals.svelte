<!-- The drawings that only a room needs, for the inside of an `Animal`. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Avatar } from "./avatars";

  let { kind, model }: Pick<Avatar, "kind" | "model"> = $props();
</script>

{#if kind === "rabbit"}
  <path
    class="coat"
    d="M19 29C11 14 14 3 20 3s9 11 9 23h6c0-12 3-23 9-23s9 11 1 26q9 5 9 15c0 11-10 16-22 16s-22-5-22-16q0-10 9-15z"
  />
  <path class="blush" d="M20 9q4 4 4 16-6-9-4-16zM44 9q-4 4-4 16 6-9 4-16z" />
  <path class="light thin" d="M29 50h6v5h-6z" />
  <path class="thin" d="M32 46v2q-3 4-7 1M32 48q3 4 7 1" />
  <path class="eyes" d="M23 39v2M41 39v2" />
  <path class="dark" d="M30.5 44h3L32 46z" />
{:else if kind === "frog"}
  <path
    class="coat"
    d="M10 28C4 11 27 6 29 21h6c2-15 25-10 19 7q6 5 6 12c0 11-13 16-28 16S4 51 4 40q0-7 6-12z"
  />
  <circle class="light bare" cx="19" cy="22" r="5.5" />
  <circle class="light bare" cx="45" cy="22" r="5.5" />
  <path class="eyes" d="M19.5 21v2M44.5 21v2" />
  <path class="thin" d="M16 39q16 15 32 0M29 33v1M35 33v1" />
{:else if kind === "owl"}
  <path
    class="coat"
    d="M9 8q7 5 13 5 10-3 20 0 6 0 13-5 1 8-1 13 3 7 3 15c0 14-10 22-25 22S7 50 7 36q0-8 3-15-2-5-1-13z"
  />
  <circle class="light thin" cx="22" cy="30" r="9" />
  <circle class="light thin" cx="42" cy="30" r="9" />
  <path class="eyes" d="M23 29v2M41 29v2" />
  <path class="warm thin" d="M28 38l4-3 4 3-4 6z" />
  <path class="thin" d="M19 47q3 4 6 0M29 50q3 4 6 0M39 47q3 4 6 0" />
{:else if kind === "panda"}
  <circle class="slate" cx="14" cy="16" r="8" />
  <circle class="slate" cx="50" cy="16" r="8" />
  <path class="coat" d="M32 12c15 0 26 12 26 26 0 13-12 19-26 19S6 51 6 38c0-14 11-26 26-26z" />
  <path
    class="slate bare"
    d="M24 26c6 1 5 9 1 13s-11 2-11-3 5-11 10-10zM40 26c-6 1-5 9-1 13s11 2 11-3-5-11-10-10z"
  />
  <circle class="light bare" cx="22.5" cy="33" r="3.4" />
  <circle class="light bare" cx="41.5" cy="33" r="3.4" />
  <path d="M23 32.5v1M41 32.5v1" />
  <path class="thin" d="M32 44v3q-3 4-6 1M32 47q3 4 6 1" />
  <ellipse class="dark" cx="32" cy="42.5" rx="2.8" ry="1.6" />
{:else if kind === "lion"}
  <path
    class="brown"
    d="M32 6q10-6 15 5 12 0 10 13 9 8 0 17 2 12-10 13-5 10-15 5-10 5-15-5Q5 53 7 41q-9-9 0-17Q5 11 17 11q5-11 15-5z"
  />
  <path
    class="coat"
    d="M17 25c-6-7 3-13 8-7q7-3 14 0c5-6 14 0 8 7q3 5 3 11c0 10-8 16-18 16s-18-6-18-16q0-6 3-11z"
  />
  <path class="eyes" d="M25 30v2M39 30v2" />
  <path class="thin" d="M32 40v3q-3 4-6 1M32 43q3 4 6 1" />
  <path class="dark" d="M29.5 37.5h5L32 40z" />
{:else if kind === "fox"}
  <path
    class="coat"
    d="M9 6q11 3 15 12 8-2 16 0 4-9 15-12 2 12-2 22 3 8 8 12Q46 48 32 58 18 48 3 40q5-4 8-12Q7 18 9 6z"
  />
  <path class="light thin" d="M3 40q22-9 29 15 7-24 29-15Q46 48 32 58 18 48 3 40z" />
  <path class="slate bare" d="M13 12q5 3 7 7l-6 4zM51 12q-5 3-7 7l6 4z" />
  <path class="eyes" d="M23 32v2M41 32v2" />
  <ellipse class="dark" cx="32" cy="55" rx="3" ry="2.2" />
{:else if kind === "elephant"}
  <path class="coat" d="M22 15C10 6 1 15 2 28s9 21 19 12zM42 15c12-9 21 0 20 13s-9 21-19 12z" />
  <path class="blush" d="M14 19q-7 0-7 9t7 10zM50 19q7 0 7 9t-7 10z" />
  <path
    class="coat"
    d="M32 11c10 0 17 7 17 17 0 8-5 13-11 15v6q1 5 7 2l2 7c-10 5-21 1-21-9v-6c-6-2-11-7-11-15 0-10 7-17 17-17z"
  />
  <path class="eyes" d="M25 26v2M39 26v2" />
  <path class="thin" d="M29 37q3 2 6 0M30 43q2 1.5 4 0" />
{:else if kind === "pig"}
  <path class="coat" d="M32 13c15 0 25 10 25 23S47 57 32 57 7 49 7 36s10-23 25-23z" />
  <path
    class="coat"
    d="M23 14Q14 6 5 11q1 10 7 15 8-3 11-12zM41 14q9-8 18-3-1 10-7 15-8-3-11-12z"
  />
  <ellipse class="warm thin" cx="32" cy="41" rx="10" ry="7" />
  <path d="M28.5 40v2M35.5 40v2" />
  <path class="eyes" d="M22 30v2M42 30v2" />
  <path class="thin" d="M28 51q4 2 8 0" />
{:else}
  <path class="warm" d="M4 31h6v13H4zM54 31h6v13h-6z" />
  {#if model % 3 === 0}
    <path d="M32 17V10" />
    <circle class="warm" cx="32" cy="7" r="3.5" />
  {:else if model % 3 === 1}
    <path d="M23 17l-4-7M41 17l4-7" />
    <circle class="warm" cx="18" cy="7" r="3.5" />
    <circle class="warm" cx="46" cy="7" r="3.5" />
  {:else}
    <path class="warm" d="M22 18c0-14 20-14 20 0z" />
  {/if}
  <rect class="coat" x="10" y="17" width="44" height="39" rx={model % 2 ? 17 : 9} />
  <rect class="light thin" x="16" y="24" width="32" height="15" rx="7" />
  <path class="eyes" d="M25 30.5v2M39 30.5v2" />
  {#if model % 2}
    <path class="light thin" d="M24 44h16v6H24zM29 44v6M35 44v6" />
  {:else}
    <path class="thin" d="M24 46q8 6 16 0" />
  {/if}
{/if}

<style>
  .slate {
    fill: #55546b;
  }
</style>
