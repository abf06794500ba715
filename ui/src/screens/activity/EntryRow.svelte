<!-- One entry of the log, with its values and what can be done about each. -->
<script lang="ts">
  import { api } from "../../api";
  import { groupOf, total } from "../../kinds";
  import { locked } from "../../company";
  import Locked from "../../parts/Locked.svelte";
  import { app } from "../../state.svelte";
  import { dashed, folderName, ruleName, type Tone, toolName } from "../../status";
  import type { Action, Entry, Kind, List } from "../../types";
  import { clock, has, number, say, sayCounts, t, withLabels } from "../../words";
  import { canBeRevealed, type Hints } from "./hints.svelte";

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
    revealed: "warn",
    weakened: "warn",
  };
  const FOLDED = 3;
  /** How many more tags each press of "Show the rest" brings. */
  const STEP = 300;

  const { entry, hints }: { entry: Entry; hints: Hints } = $props();
  let isOpen = $state(false);
  /** More tags than came with the page, once the person has asked for them. */
  let fetched = $state.raw<{ entry: Entry; tags: string[] }>();

  const kindOf = (tag: string): Kind => tag.slice(1, tag.indexOf("_")) as Kind;
  const all = $derived(fetched?.entry === entry ? fetched.tags : entry.tags);
  const tags = $derived(all.filter((tag) => !tag.endsWith("_locked]")));
  /** Folded, a long list shows the first value of each kind. */
  const shown = $derived(
    isOpen || tags.length <= FOLDED
      ? tags
      : tags.filter((tag, at) => kindOf(tag) !== kindOf(tags[at - 1] ?? "")),
  );
  const hasMore = $derived(all.length > 0 && all.length < total(entry.counts));
  const source = $derived(
    has(`source-${dashed(entry.source)}`)
      ? t(`source-${dashed(entry.source)}`)
      : toolName(entry.source),
  );
  const folder = $derived(folderName(entry.project));
  const detail = $derived(entry.detail && say(entry.detail));
  const why = $derived.by(() => {
    const id = `reason-${entry.reason ?? ""}`;
    // A guard's words to the person are already fit for the log.
    const known = [id, entry.rule ? (entry.reason ?? "") : "reason-other"].find(has);
    return (
      entry.own_reason ??
      (detail && (hints.known.get(detail)?.text ?? detail)) ??
      (entry.reason && known && t(known))
    );
  });
  const ending = $derived(
    [
      entry.outcome && t(`outcome-${dashed(entry.outcome)}`),
      entry.approved_by && t(`approver-${entry.approved_by}`),
    ].filter(Boolean),
  );

  $effect(() => {
    hints.want(detail ? [detail, ...shown] : shown);
  });

  async function fetchMore(): Promise<void> {
    fetched = { entry, tags: (await api.tagsOf(entry.id)).slice(0, all.length + STEP) };
    isOpen = true;
  }

  const allowLock = $derived(locked("allow"));
  const allow = (tag: string, list: List | null): Promise<void> =>
    app.attempt(() => hints.allow(tag, list));
</script>

<li class="entry">
  <div class="line">
    <span class="action" data-tone={TONES[entry.action] ?? "plain"}>
      {t(`action-${dashed(entry.action)}`)}
    </span>
    <strong class="grow">
      {entry.rule ? ruleName(entry.rule_id ?? entry.rule, entry.sentence) : sayCounts(entry.counts)}
    </strong>
    <span class="quiet" title={withLabels(entry.project)}>
      {[source, folder].filter(Boolean).join(" · ")}
    </span>
    <time class="quiet" datetime={entry.at}>{clock(entry.at)}</time>
  </div>
  {#if entry.files.length > 0}
    <p class="mono" title={withLabels(entry.files.join("\n"))}>
      {entry.files.slice(0, FOLDED).map(folderName).join(", ")}{entry.files.length > FOLDED
        ? ", …"
        : ""}
    </p>
  {/if}
  {#if why}<p class="quiet">{withLabels(why)}</p>{/if}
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
      {:else if hint?.can_be_allowed && allowLock}
        <Locked text={allowLock} />
      {:else if hint?.can_be_allowed}
        {#if canBeRevealed(hint)}
          <button class="link" onclick={() => app.attempt(() => hints.reveal([tag]))}>
            {t("activity-reveal")}
          </button>
        {/if}
        <button class="link" onclick={() => allow(tag, "allow")}>{t("activity-mine")}</button>
        <button class="link" onclick={() => allow(tag, "not_personal")}>
          {t("activity-not-personal")}
        </button>
      {/if}
    </div>
  {/each}
  {#if tags.length > FOLDED || hasMore}
    <p class="line">
      {#if tags.length > FOLDED}
        <button class="link" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
          {isOpen ? t("activity-fewer") : t("activity-more")}
        </button>
      {/if}
      {#if isOpen && shown.some((tag) => canBeRevealed(hints.known.get(tag)))}
        <button class="link" onclick={() => app.attempt(() => hints.reveal(shown))}>
          {t("activity-reveal-all")}
        </button>
      {/if}
      {#if hasMore && shown.length === tags.length}
        <span class="quiet">{t("activity-some", { shown: number(tags.length) })}</span>
        <button class="link" onclick={() => app.attempt(fetchMore)}>{t("activity-rest")}</button>
      {/if}
    </p>
  {/if}
</li>

<style>
  .value {
    gap: 0;
    min-height: 26px;
    padding-left: var(--s2);
  }

  .value .mono {
    color: var(--kind);
  }
</style>
