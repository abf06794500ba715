<!-- Chooses the language of a page that is written for somebody else. -->
<script lang="ts">
  import type { Language } from "../types";
  import { LANGUAGES, t } from "../words";
  import Field from "./Field.svelte";
  import Select from "./Select.svelte";

  interface Props {
    value: Language;
    onchange: (language: Language) => void;
  }

  const { value, onchange }: Props = $props();
</script>

<Field name={t("settings-language")}>
  <Select label={t("settings-language")} {value} options={LANGUAGES} {onchange} />
</Field>
