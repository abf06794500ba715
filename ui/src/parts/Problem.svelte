<!-- An error from the back end. If it is about a file, the next step is that file's folder. -->
<script lang="ts">
  import { api } from "../api";
  import { app } from "../state.svelte";
  import type { Failure, Place } from "../types";
  import { say, t } from "../words";
  import Notice from "./Notice.svelte";

  const { message }: { message: Failure } = $props();

  const place = $derived.by((): Place | undefined => {
    const { path } = message.arguments;
    if (message.cause === "database") return "data_folder";
    if (message.cause !== "file" || typeof path !== "string") return undefined;
    return path.startsWith(app.overview.data_folder) ? "data_folder" : "claude_folder";
  });
</script>

<Notice tone="bad" text={say(message)}>
  {#if message.cause === "key_locked"}
    <button onclick={() => app.attempt(() => api.unlock())}>{t("home-unlock")}</button>
  {:else if place}
    <button onclick={() => app.attempt(() => api.show(place))}>{t("show-folder")}</button>
  {/if}
</Notice>
