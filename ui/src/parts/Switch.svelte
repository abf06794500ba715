<!-- It shows what is stored, so it does not move if the change fails. -->
<script lang="ts">
  import Row from "./Row.svelte";

  interface Props {
    name: string;
    note?: string;
    lock?: string | undefined;
    /** For a lock that is said once for many switches. */
    disabled?: boolean;
    isOn: boolean;
    onchange: (isOn: boolean) => unknown;
  }

  const { name, note, lock, disabled = !!lock, isOn, onchange }: Props = $props();
</script>

<Row {name} {note} {lock}>
  {#snippet children(id: string)}
    <button
      {disabled}
      role="switch"
      aria-checked={isOn}
      aria-labelledby={id}
      onclick={() => onchange(!isOn)}
    ></button>
  {/snippet}
</Row>

<style>
  button,
  button:hover {
    justify-content: start;
    width: 42px;
    min-height: 24px;
    padding: 3px;
    border: 0;
    border-radius: 12px;
    background: var(--edge);
  }

  button::after {
    width: 18px;
    height: 18px;
    border-radius: 50%;
    background: var(--surface);
    content: "";
    transition: translate 0.12s;
  }

  button[aria-checked="true"] {
    background: var(--brand);
  }

  button[aria-checked="true"]::after {
    translate: 18px;
  }
</style>
