import type { JSX, RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import { dayAsTyped, dayIn } from '../words/typed-days.js';
import { words } from './parts.words.js';

interface Props {
  id: string;
  name?: string;
  required?: boolean;
  defaultValue?: string;
  'aria-describedby'?: string;
  onChange?: (event: { currentTarget: HTMLInputElement }) => void;
  inputRef?: RefObject<HTMLInputElement | null>;
}

/**
 * Text, which `typedDay` reads, with a calendar beside it. The browser's own control follows the browser's language
 * and not the page's, and turns a day that its month does not have into another.
 */
export function DayInput({ inputRef, ...attributes }: Props): JSX.Element {
  const ownRef = useRef<HTMLInputElement>(null);
  const text = inputRef ?? ownRef;
  const calendar = useRef<HTMLInputElement>(null);

  function openCalendar(): void {
    if (!calendar.current) return;
    calendar.current.value = dayIn(text.current?.value.trim() ?? '') ?? '';
    calendar.current.showPicker();
  }

  function take(day: string): void {
    if (!text.current) return;
    text.current.value = dayAsTyped(day);
    attributes.onChange?.({ currentTarget: text.current });
  }

  return (
    <span class="day-input">
      <input {...attributes} ref={text} autocomplete="off" placeholder={words.dayPattern} />
      <input
        ref={calendar}
        type="date"
        tabIndex={-1}
        aria-hidden="true"
        onInput={({ currentTarget }) => take(currentTarget.value)}
      />
      <button type="button" tabIndex={-1} aria-label={words.calendar} onClick={openCalendar}>
        <svg width="14" height="14" viewBox="0 0 14 14" aria-hidden="true">
          <path d="M1.5 2.5h11v10h-11zM1.5 5.5h11M4.5 1v3M9.5 1v3" fill="none" stroke="currentColor" />
        </svg>
      </button>
    </span>
  );
}
