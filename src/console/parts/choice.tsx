import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props {
  label: string;
  value: string | undefined;
  /** Labels by value. The empty value is the default. */
  options: Record<string, string>;
  onChange: (value: string) => void;
}

export function Choice({ label, value = '', options, onChange }: Props): JSX.Element {
  const id = useId();
  // A bookmark may hold a value that is not on offer.
  const shown = value in options ? options : { ...options, [value]: value };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onInput={({ currentTarget }) => onChange(currentTarget.value)}>
        {Object.entries(shown).map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Each stands for itself. */
export function optionsOf(values: readonly string[]): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, value]));
}
