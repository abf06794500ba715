<!-- Edits the whole text of the policy. -->
<script lang="ts">
  import { app } from "../../state.svelte";
  import { t } from "../../words";
  import EditDialog from "./EditDialog.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const original = app.overview.policy.text;
  let text = $state(original);
  const numbers = $derived(Array.from(text.split("\n"), (_, at) => at + 1));
  /** A text area drops carriage returns. */
  const saved = $derived(original.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text);
</script>

<EditDialog
  title={t("rules-editor")}
  edit={() => ({ change: "text", text: saved })}
  isReady={saved !== original}
  {onclose}
>
  <p class="quiet">{t("rules-editor-note")}</p>
  <div class="editor mono">
    <pre aria-hidden="true">{numbers.join("\n")}</pre>
    <textarea
      aria-label="policy.yaml"
      spellcheck="false"
      rows={Math.max(numbers.length + 1, 10)}
      bind:value={text}></textarea>
  </div>
</EditDialog>

<style>
  .editor {
    display: flex;
    gap: var(--s2);
  }

  pre {
    padding-top: calc(var(--s1) + 1px);
    color: var(--quiet);
    font: inherit;
    text-align: right;
  }

  textarea {
    flex: 1;
    white-space: pre;
    overflow-wrap: normal;
    resize: none;
  }
</style>
