<script lang="ts">
  import { Field } from "./fields.svelte";

  interface Props {
    label: string;
    value: number;
    onchange: (value: number) => Promise<boolean>;
  }
  let { label, value, onchange }: Props = $props();

  // Bounds are the server's to judge, so what is no number is sent as one that is out of them all.
  const TOO_LARGE = 999_999;

  const field = new Field((text) => onchange(/^\d{1,6}$/.test(text) ? Number(text) : TOO_LARGE));
</script>

<label>
  <span>{label}</span>
  <input
    class="box"
    type="number"
    inputmode="numeric"
    min="0"
    value={field.typed ?? value}
    oninput={(event) => (field.typed = event.currentTarget.value)}
    onchange={field.commit}
  />
</label>

<style>
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.75rem;
  }
  span {
    flex: 1 1 8rem;
  }
  input {
    width: 5rem;
    font-weight: 800;
    text-align: center;
  }
</style>
