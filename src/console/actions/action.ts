import type { ComponentChildren } from 'preact';
import { addressOf, type Call } from '../api/call.js';
import type { AnswerOf, BodyOf, ParamsPart, QueryPart } from '../api/endpoints.js';
import type { ApiEndpoint } from '../api/operations.js';

export interface ControlProps {
  /** For a choice that fires no input event. */
  onChoose: () => void;
}

/** It is required if the route's body requires the field of its name. */
export interface Field {
  label: string;
  hint?: string;
  initial?: string;
  kind?: 'amount' | 'count' | 'long-text' | 'day' | 'flag' | 'file';
  /** Of an amount's currency. Two, unless given. */
  decimals?: number;
  /** Of an amount, which may then be typed with its sign. */
  currency?: string;
  /** Labels by value. With them it is a choice. */
  options?: Record<string, string>;
  /** Of a choice: the name under which the browser keeps it for the next time. */
  rememberedAs?: string;
  /** Draws controls of its own, with their labels. */
  control?: (props: ControlProps) => ComponentChildren;
}

/** By field name. What was left empty is absent. */
export type Values = Partial<Record<string, string>>;

/** `edited` names the fields that the user has changed. `all` gives the text of each control that has a name. */
type BodyFrom<Body> = (values: Values, edited: string[], all: (name: string) => string[]) => Body;

interface Wording<Answer> {
  /** On its button, and the title of its dialog. */
  label: string;
  /** What it is done to, in words: whose money, how much, and on which deal. */
  subject: ComponentChildren;
  explanation: ComponentChildren;
  /** There is nothing to preview until the user has chosen something. */
  awaitsChoice?: boolean;
  /** Shows the dry run's answer, in addition to the audit lines that it lists. */
  effect?: (answer: Answer) => ComponentChildren;
  /** Why an answer that is no HTTP error still means that nothing was, or would be, done. */
  refusal?: (answer: Answer) => string | undefined;
  /** False when the effect is worth showing, and there is still nothing to confirm. */
  isConfirmable?: (answer: Answer) => boolean;
  /** The news once it is written. With a function, the dialog stays to show what that makes of the answer. */
  done: string | ((answer: Answer) => ComponentChildren);
  onDone?: () => void;
}

/** One write of the API, as the console offers it. Make one with `action` or `actionWithBody`. */
export interface Action extends Wording<unknown> {
  endpoint: Write;
  method: string;
  path: string;
  /** By name, in the order in which they are shown. */
  fields?: Record<string, Field>;
  /** The values themselves, unless given. */
  body?: BodyFrom<object>;
  /** Of an upload, whose body is its file. */
  query?: (values: Values, file: File) => Call['query'];
  pinned?: (answer: unknown) => object;
}

type Offer<E> = Wording<AnswerOf<E>> &
  ParamsPart<E> & {
    /** What the dry run filled in, such as "all that remains". It is confirmed as shown, not worked out again. */
    pinned?: (answer: AnswerOf<E>) => Partial<BodyOf<E>>;
  };

/** A field gives text, so it can fill only what takes any text, or offer the texts that are taken. */
type FieldFor<Value> = string extends Value
  ? Field
  : [Value] extends [string]
    ? Omit<Field, 'options'> & { options: Partial<Record<Value | '', string>> }
    : never;

type FieldsFor<Body> = { [Name in keyof Body]: FieldFor<NonNullable<Body[Name]>> };

type Form<Body> = Record<string, never> extends Body ? { fields?: FieldsFor<Body> } : { fields: FieldsFor<Body> };

type Write = Exclude<ApiEndpoint, `GET ${string}`>;

/** Its fields are sent as they are, so they must be those of the route's body. */
export function action<E extends Write>(endpoint: E, offer: Offer<E> & Form<BodyOf<E>>): Action {
  return addressed(endpoint, offer);
}

/** Its body is worked out from its fields. */
export function actionWithBody<E extends Write>(
  endpoint: E,
  offer: Offer<E> & Pick<Action, 'fields'> & { body: BodyFrom<BodyOf<E>> },
): Action {
  return addressed(endpoint, offer);
}

/** One of its fields is a file, which is sent as the body. */
export function upload<E extends Write>(
  endpoint: E,
  offer: Offer<E> & Pick<Action, 'fields'> & { query: (values: Values, file: File) => QueryPart<E>['query'] },
): Action {
  return addressed(endpoint, offer);
}

function addressed(endpoint: Write, offer: object): Action {
  const { params, ...rest } = offer as Omit<Action, 'endpoint' | 'method' | 'path'> & {
    params?: Record<string, string | number>;
  };
  return { ...rest, endpoint, ...addressOf(endpoint, params) };
}
