<!-- A guess as one row. On several boards it has marks only where it solved one. -->
<script lang="ts">
  import type { Marked } from '../../../shared/coach/report';
  import { tilesOf } from '../../../shared/view/board';
  import type { RoundView } from '../../../shared/view/round-view';
  import TileRow from '../board/TileRow.svelte';

  const { boards, round }: { boards: Marked[]; round: RoundView } = $props();
  const marked = $derived(boards.length === 1 ? boards[0] : boards.find(({ row }) => row.solves));
</script>

<TileRow
  tiles={marked ? tilesOf(marked.row) : [...boards[0].row.spelling].map((letter) => ({ letter }))}
  {round}
/>
