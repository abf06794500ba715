<script lang="ts">
  import { groupOf, total } from "../../kinds";
  import { app } from "../../state.svelte";
  import { dashed, folderName, ruleName, type Tone, toolName } from "../../status";
  import type { Action, Entry, Kind, List } from "../../types";
  import { clock, has, number, say, sayCounts, t } from "../../words";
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
    revealed: "warn",
    weakened: "warn",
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
    <span class="quiet" title={entry.project}>
      {[source, folder].filter(Boolean).join(" · ")}
    </span>
    <time class="quiet" datetime={entry.at}>{clock(entry.at)}</time>
  </div>
  {#if entry.files.length > 0}
    <p class="mono" title={entry.files.join("\n")}>
      {entry.files.slice(0, FOLDED).map(folderName).join(", ")}{entry.files.length > FOLDED
        ? ", …"
        : ""}
    </p>
  {/if}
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
        {#if hint.text.includes("*")}
          <button class="link" onclick={() => app.attempt(() => hints.reveal(tag))}>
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
  .value {
    gap: 0;
    min-height: 26px;
    padding-left: var(--s2);
  }

  .value .mono {
    color: var(--kind);
  }
</style>
