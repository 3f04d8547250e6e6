<!-- A row of figures, each over its label. -->
<script lang="ts" module>
  export type Figure = [id: string, label: string, value: string];
</script>

<script lang="ts">
  const { figures }: { figures: Figure[] } = $props();
</script>

<dl style:--columns={figures.length > 8 ? 5 : figures.length}>
  {#each figures as [id, label, value] (id)}
    <div>
      <dt class="muted">{label}</dt>
      <dd data-statistic={id}>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  div {
    display: flex;
    flex: 1 1 max(5.2rem, 100% / var(--columns) - 0.4rem);
    flex-direction: column-reverse;
    justify-content: start;
    padding: 0.5rem 0.4rem;
    border-radius: var(--radius);
    background: var(--paper);
    text-align: center;
  }

  dt {
    font-size: 0.78rem;
    line-height: 1.15;
  }

  dd {
    font-size: 1.45rem;
    font-weight: 700;
  }
</style>
