<script lang="ts">
  import { categoryLabel } from "../../text/categories";
  import { t } from "../../text/language.svelte";
  import Icon from "../../ui/Icon.svelte";

  let { categories, onadd }: { categories: string[]; onadd: (category: string) => void } = $props();
</script>

<div class="row">
  {#each categories as category (category)}
    <button
      class="button slim"
      aria-label={t("cdf-add-category", { category: categoryLabel(category) })}
      onclick={() => onadd(category)}
    >
      <Icon name="plus" />{categoryLabel(category)}
    </button>
  {/each}
</div>
