import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ControlProps, Field } from '../actions/action.js';
import { CompanyPicker } from '../parts/company-picker.js';
import { words } from './accruals.words.js';

interface Props extends ControlProps {
  name: string;
  label: string;
  initial?: string;
}

/** A company picker that gives its choice to the form. */
export function PartyControl({ name, label, initial = '', onChoose }: Props): JSX.Element {
  const [id, setId] = useState(initial);
  return (
    <div>
      <CompanyPicker
        label={label}
        value={id}
        onChange={(chosen) => {
          setId(chosen);
          onChoose();
        }}
      />
      <input type="hidden" name={name} value={id} />
    </div>
  );
}

/** A name that is typed is not chosen yet, so this throws without an ID. */
export function chosen(id: string | undefined, label: string): string {
  if (!id) throw new Error(words.notChosen({ label }));
  return id;
}

export const partyField = (name: string, label: string): Field => ({
  label,
  control: (props) => <PartyControl {...props} name={name} label={label} />,
});
