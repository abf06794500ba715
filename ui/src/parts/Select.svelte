<!-- A drop-down list whose values may be of any type. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    value: Value;
    disabled?: boolean;
    options: readonly (readonly [Value, string])[];
    onchange: (value: Value) => unknown;
  }

  const { label, value, disabled = false, options, onchange }: Props = $props();
</script>

<select aria-label={label} {disabled} bind:value={() => value, onchange}>
  {#each options as [option, text] (option)}
    <option value={option}>{text}</option>
  {/each}
</select>
