import type { Call } from '../api/call.js';
import { typedAmount } from '../words/amounts.js';
import { typedDay } from '../words/typed-days.js';
import type { Action, Field, Values } from './action.js';
import { words } from './actions.words.js';

export type Request = Pick<Call, 'query'> & { body: object };

/** As they stand in the controls. */
export function textsOf(form: HTMLFormElement): Values {
  return Object.fromEntries(
    [...new FormData(form)].flatMap(([name, value]) => (typeof value === 'string' ? [[name, value]] : [])),
  );
}

function valueOf(text: string, { kind, decimals, currency }: Field): string {
  if (kind === 'amount') return typedAmount(text, decimals, currency);
  return kind === 'day' ? typedDay(text) : text;
}

/** Throws what is wrong with the form. `untouched` is what it held when it opened. */
export async function readForm(form: HTMLFormElement, action: Action, untouched: Values): Promise<Request> {
  const { fields = {}, body = (values: Values): object => values, query } = action;
  const texts = textsOf(form);
  const values = Object.fromEntries(
    Object.entries(fields).flatMap(([name, field]) => {
      const text = texts[name]?.trim();
      return text ? [[name, valueOf(text, field)]] : [];
    }),
  );
  const file = form.querySelector<HTMLInputElement>('[type=file]')?.files?.[0];
  if (!query || !file)
    return {
      body: body(
        values,
        Object.keys(fields).filter((name) => texts[name] !== untouched[name]),
        (name) => new FormData(form).getAll(name).flatMap((text) => (typeof text === 'string' ? text.trim() : [])),
      ),
    };
  // Read now, so that the bytes which are previewed are the ones that are confirmed.
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(words.fileChanged({ name: file.name }));
  });
  return { body: bytes, query: query(values, file) };
}
