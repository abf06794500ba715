<!-- Chooses the language of Garim itself. -->
<script lang="ts">
  import { app } from "../state.svelte";
  import type { Language } from "../types";
  import { LANGUAGES, t } from "../words";
  import Select from "./Select.svelte";
</script>

<Select
  label={t("settings-language")}
  value={app.overview.config.language}
  options={[[null, t("as-system")], ...LANGUAGES]}
  onchange={(language: Language | null) => app.set({ language })}
/>
