import type { ComponentChildren, JSX } from 'preact';

interface Props {
  name: string;
  value?: string;
  /** Without it, the browser keeps the choice. */
  isTicked?: boolean;
  onTick?: (isTicked: boolean) => void;
  children: ComponentChildren;
}

/** A form's checkbox, with its label. */
export function Tick({ name, value = 'true', isTicked, onTick, children }: Props): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        name={name}
        value={value}
        checked={isTicked}
        // On input, as the form draws itself again then, and would take the tick back before it had changed.
        onInput={({ currentTarget }) => onTick?.(currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
