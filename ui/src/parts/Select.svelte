<script lang="ts" generics="Value">
  interface Props {
    label: string;
    value: Value;
    options: readonly (readonly [Value, string])[];
    onchange: (value: Value) => unknown;
  }

  const { label, value, options, onchange }: Props = $props();
</script>

<select aria-label={label} bind:value={() => value, onchange}>
  {#each options as [option, text] (option)}
    <option value={option}>{text}</option>
  {/each}
</select>
