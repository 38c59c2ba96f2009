import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { DayInput } from '../parts/day-input.js';
import { Tick } from '../parts/tick.js';
import { grouped } from '../words/amounts.js';
import { dayAsTyped } from '../words/typed-days.js';
import type { ControlProps, Field } from './action.js';
import { words } from './actions.words.js';

interface Props extends ControlProps {
  name: string;
  field: Field;
  /** Undefined if the route's body has no such field. */
  required: boolean | undefined;
  isFaulty: boolean;
}

export function FormField({ name, field, required, isFaulty, onChoose }: Props): JSX.Element {
  const id = useId();
  if (field.control) return <>{field.control({ onChoose })}</>;
  if (field.kind === 'flag')
    return (
      <Tick name={name}>
        {field.label}
        <small>{field.hint}</small>
      </Tick>
    );
  const hint = field.hint ?? (required === false && !field.options ? words.optional : undefined);
  return (
    <div class="field">
      <label for={id}>{field.label}</label>
      <Control id={id} name={name} field={{ ...field, hint }} required={required} isFaulty={isFaulty} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

function Control({
  id,
  name,
  field: { hint, initial, kind, options, rememberedAs },
  required,
  isFaulty,
}: Omit<Props, 'onChoose'> & { id: string }): JSX.Element {
  const shared = {
    id,
    name,
    required,
    'aria-invalid': isFaulty || undefined,
    'aria-describedby': hint && `${id}-hint`,
  };
  if (kind === 'long-text') return <textarea {...shared} rows={4} spellcheck={false} defaultValue={initial} />;
  if (kind === 'day') return <DayInput {...shared} defaultValue={initial && dayAsTyped(initial)} />;
  // Emptied first, or choosing the same file again, once it is mended, would change nothing.
  if (kind === 'file')
    return <input {...shared} type="file" required onClick={({ currentTarget }) => (currentTarget.value = '')} />;
  if (kind === 'count') return <input {...shared} type="number" min={1} defaultValue={initial} />;
  if (kind === 'amount')
    return <input {...shared} defaultValue={initial && grouped(initial)} autocomplete="off" inputMode="decimal" />;
  if (!options) return <input {...shared} defaultValue={initial} autocomplete="off" />;
  // The first option is chosen at first, and the browser keeps the choice from there on.
  const remembered = rememberedAs && localStorage.getItem(rememberedAs);
  const first = remembered && remembered in options ? remembered : initial;
  const ordered = first === undefined ? options : { [first]: first, ...options };
  return (
    <select
      {...shared}
      onInput={({ currentTarget }) => rememberedAs && localStorage.setItem(rememberedAs, currentTarget.value)}
    >
      {Object.entries(ordered).map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}
