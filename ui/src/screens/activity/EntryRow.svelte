<script lang="ts">
  import { groupOf, total } from "../../kinds";
  import { app } from "../../state.svelte";
  import { dashed, folderName, ruleName, type Tone, toolName } from "../../status";
  import type { Action, Entry, Kind, List } from "../../types";
  import { clock, has, number, sayCounts, t } from "../../words";
  import type { Hints } from "./hints.svelte";

  const TONES: Partial<Record<Action, Tone>> = {
    hidden: "brand",
    refused: "bad",
    blocked: "bad",
    withheld: "bad",
    asked: "warn",
    warned: "warn",
    injection: "warn",
    unchecked: "warn",
    sent_as_typed: "warn",
  };
  const FOLDED = 3;

  const { entry, hints }: { entry: Entry; hints: Hints } = $props();
  let isOpen = $state(false);

  const kindOf = (tag: string): Kind => tag.slice(1, tag.indexOf("_")) as Kind;
  const tags = $derived(entry.tags.filter((tag) => !tag.endsWith("_locked]")));
  /** Folded, a long list shows the first value of each kind. */
  const shown = $derived(
    isOpen || tags.length <= FOLDED
      ? tags
      : tags.filter((tag, at) => kindOf(tag) !== kindOf(tags[at - 1] ?? "")),
  );
  const source = $derived(
    has(`source-${dashed(entry.source)}`)
      ? t(`source-${dashed(entry.source)}`)
      : toolName(entry.source),
  );
  const folder = $derived(folderName(entry.project));
  const why = $derived.by(() => {
    const id = `reason-${entry.reason ?? ""}`;
    // A guard's words to the person are already fit for the log.
    const known = [id, entry.rule ? (entry.reason ?? "") : "reason-other"].find(has);
    return entry.own_reason ?? (entry.reason && known && t(known));
  });
  const ending = $derived(
    [
      entry.outcome && t(`outcome-${dashed(entry.outcome)}`),
      entry.approved_by && t(`approver-${entry.approved_by}`),
    ].filter(Boolean),
  );

  $effect(() => {
    hints.want(shown);
  });

  const allow = (tag: string, list: List | null): Promise<void> =>
    app.attempt(() => hints.allow(tag, list));
</script>

<li class="entry">
  <div class="line">
    <span class="action" data-tone={TONES[entry.action] ?? "plain"}>
      {t(`action-${dashed(entry.action)}`)}
    </span>
    <strong class="grow">{entry.rule ? ruleName(entry.rule) : sayCounts(entry.counts)}</strong>
    <span class="quiet" title={entry.project}>
      {[source, folder].filter(Boolean).join(" · ")}
    </span>
    <time class="quiet" datetime={entry.at}>{clock(entry.at)}</time>
  </div>
  {#if why}<p class="quiet">{why}</p>{/if}
  {#if ending.length > 0}<p class="ending quiet">{ending.join(" · ")}</p>{/if}
  {#each shown as tag (tag)}
    {const hint = $derived(hints.known.get(tag))}
    <div
      class="value line"
      role="group"
      aria-label={hint?.text ?? tag}
      data-group={groupOf(kindOf(tag))}
    >
      <span class="mono grow">{hint?.text ?? tag}</span>
      {#if hint?.text === null}
        <span class="quiet">{t("activity-gone")}</span>
      {:else if hint?.is_listed}
        <span class="quiet">{t("activity-not-hidden")}</span>
        <button class="link" onclick={() => allow(tag, null)}>{t("activity-hide-again")}</button>
      {:else if hint?.is_hidden === false}
        <span class="quiet">{t("activity-not-hidden")}</span>
      {:else if hint?.can_be_allowed}
        <button class="link" onclick={() => allow(tag, "allow")}>{t("activity-mine")}</button>
        <button class="link" onclick={() => allow(tag, "not_personal")}>
          {t("activity-not-personal")}
        </button>
      {/if}
    </div>
  {/each}
  {#if tags.length > FOLDED}
    <p class="line">
      <button class="link" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
        {isOpen ? t("activity-fewer") : t("activity-more")}
      </button>
      {#if isOpen && tags.length < total(entry.counts)}
        <span class="quiet">{t("activity-some", { shown: number(tags.length) })}</span>
      {/if}
    </p>
  {/if}
</li>

<style>
  .entry {
    display: grid;
    gap: 2px;
    padding: var(--s3) var(--s4);
  }

  .entry:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  .action {
    padding: 1px var(--s2);
    border-radius: 999px;
    background: var(--tone-soft);
    color: var(--tone);
    font-size: var(--small);
    font-weight: 600;
  }

  :is(.action, .ending)::first-letter {
    text-transform: uppercase;
  }

  strong {
    flex-basis: 40%;
    font-weight: 600;
  }

  .value {
    gap: 0;
    min-height: 26px;
    padding-left: var(--s2);
  }

  .value .mono {
    color: var(--kind);
  }
</style>
