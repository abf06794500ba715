<!-- The first launch: a sample of what Garim does, and the button that installs it. -->
<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import Check from "@lucide/svelte/icons/check";
  import Languages from "@lucide/svelte/icons/languages";
  import logo from "../../../icons/garim.svg";
  import { api } from "../api";
  import { protect } from "../approval.svelte";
  import LanguageSelect from "../parts/LanguageSelect.svelte";
  import NoClaude from "../parts/NoClaude.svelte";
  import Pieces from "../parts/Pieces.svelte";
  import Problem from "../parts/Problem.svelte";
  import { app } from "../state.svelte";
  import { t } from "../words";

  const own = $state([
    {
      kind: "email" as const,
      name: "welcome-email",
      example: "me@example.com",
      typed: "",
      isWrong: false,
    },
    {
      kind: "phone" as const,
      name: "welcome-phone",
      example: "010-5550-0000",
      typed: "",
      isWrong: false,
    },
  ]);
  let isOpen = $state(false);
  const sample = $derived(t("welcome-sample"));

  async function start(event: Event): Promise<void> {
    event.preventDefault();
    for (const field of own) {
      field.isWrong = field.typed.trim() !== "" && !(await api.isOneOf(field.kind, field.typed));
    }
    isOpen ||= own.some((field) => field.isWrong);
    if (own.some((field) => field.isWrong)) return;
    const values = own.map((field) => field.typed.trim()).filter(Boolean);
    await protect(values);
  }
</script>

<main>
  <div class="language line"><Languages size={18} aria-hidden="true" /><LanguageSelect /></div>
  <form class="stack" onsubmit={start}>
    <div class="heading">
      <img src={logo} alt="Garim" width="48" height="48" />
      <h1>{t("welcome-title")}</h1>
      <p>{t("welcome-lead")}</p>
    </div>

    <div class="sample card">
      {#await api.preview(new TextEncoder().encode(sample)) then { pieces }}
        <section>
          <h2 class="quiet">{t("try-yours")}</h2>
          <Pieces {pieces} asTags={false} />
        </section>
        <ArrowRight size={18} aria-hidden="true" />
        <section>
          <h2 class="quiet">{t("try-claudes")}</h2>
          <Pieces {pieces} asTags />
        </section>
      {/await}
    </div>

    <details bind:open={isOpen}>
      <summary class="quiet">{t("welcome-own")}</summary>
      <div class="fields">
        {#each own as field (field.name)}
          <label class="grow">
            <span class="quiet">{t(field.name)}</span>
            <input
              type="text"
              placeholder={field.example}
              aria-invalid={field.isWrong}
              bind:value={field.typed}
            />
            {#if field.isWrong}<span class="wrong" role="alert">
                {t(`${field.name}-wrong`)}
              </span>{/if}
          </label>
        {/each}
      </div>
    </details>

    {#each app.overview.status.problems as message (message)}<Problem {message} />{/each}
    <div class="action">
      <button class="primary">{t("protect")}</button>
      {#if app.overview.claude_found}
        <p class="line quiet"><Check size={16} aria-hidden="true" />{t("claude-found")}</p>
      {/if}
      <p class="quiet">{t("welcome-keychain")}</p>
    </div>
  </form>
  {#if !app.overview.claude_found}<NoClaude />{/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: var(--s3);
    max-width: 680px;
    min-height: 100vh;
    margin: 0 auto;
    padding: var(--s4);
  }

  .language {
    position: absolute;
    top: var(--s4);
    right: var(--s4);
  }

  .heading,
  .action {
    display: grid;
    justify-items: center;
    gap: var(--s2);
    text-align: center;
  }

  .sample {
    display: grid;
    grid-template-columns: 1fr auto 1.25fr;
    align-items: center;
    gap: var(--s4);
    min-height: 120px;
    padding: var(--s3) var(--s4);
  }

  summary {
    text-align: center;
  }

  .fields {
    display: flex;
    gap: var(--s3);
    padding-top: var(--s2);
  }

  input {
    width: 100%;
  }

  .wrong {
    color: var(--bad);
    font-size: var(--small);
  }

  .primary {
    min-height: 44px;
    padding: 0 var(--s6);
    font-size: var(--large);
  }
</style>
