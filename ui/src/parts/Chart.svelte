<!-- Hidden values by day and kind. A screen reader gets the same as a list. -->
<script lang="ts">
  import { GROUPS, kindsIn, total } from "../kinds";
  import type { Day } from "../types";
  import { day, number, sayCounts, t } from "../words";

  const { days }: { days: readonly Day[] } = $props();
  const most = $derived(Math.max(...days.map(({ hidden }) => total(hidden))));
  const describe = ({ date, hidden }: Day): string => `${day(date)}: ${sayCounts(hidden) || "0"}`;
</script>

<div class="chart">
  <ul aria-label={t("home-chart")}>
    {#each days as each (each.date)}
      <li title={describe(each)}>
        <span class="unseen">{describe(each)}</span>
        {#each GROUPS as group (group)}
          {const count = $derived(total(each.hidden, kindsIn(group)))}
          {#if count > 0}
            <span class="part" data-group={group} style:height="{(count / most) * 80}%"></span>
          {/if}
        {/each}
        {#if most > 0 && total(each.hidden) === most}
          <span class="peak quiet" aria-hidden="true">{number(most)}</span>
        {/if}
      </li>
    {/each}
  </ul>
  {#if most === 0}<p class="empty quiet">{t("home-chart-empty")}</p>{/if}
  <p class="ends quiet" aria-hidden="true">
    <span>{days[0] ? day(days[0].date) : ""}</span><span>{t("today")}</span>
  </p>
</div>

<style>
  .chart {
    position: relative;
  }

  ul {
    display: flex;
    gap: var(--s2);
    height: 112px;
    border-bottom: 1px solid var(--line);
  }

  li {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    gap: 1px;
    min-width: 0;
  }

  .part {
    flex: none;
    min-height: 2px;
    border-radius: 2px;
    background: var(--kind);
  }

  .peak {
    align-self: center;
    white-space: nowrap;
  }

  .empty {
    position: absolute;
    inset: 40px 0 auto;
    text-align: center;
  }

  .ends {
    display: flex;
    justify-content: space-between;
    padding-top: var(--s1);
  }
</style>
