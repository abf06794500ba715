<!-- Says that Claude Code was not found, and where to get it. -->
<script lang="ts">
  import { api } from "../api";
  import { app } from "../state.svelte";
  import { t } from "../words";
  import Notice from "./Notice.svelte";
</script>

<Notice tone="warn" text={t("claude-missing")}>
  <button onclick={() => app.attempt(() => api.show("claude_download"))}>{t("claude-get")}</button>
  <button onclick={() => app.refresh()}>{t("claude-look-again")}</button>
</Notice>
