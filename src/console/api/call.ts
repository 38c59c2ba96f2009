import type { AnswerOf, BodyPart, Endpoint, ParamsPart, QueryPart } from './endpoints.js';

export type Query = Record<string, string | undefined>;

/** A request that is ready to be sent. */
export interface Call<Answer = unknown, E = Endpoint> {
  endpoint: E;
  method: string;
  path: string;
  query?: Record<string, string | string[] | number | undefined>;
  /** Bytes are sent as they are, and anything else as JSON. */
  body?: object;
  /** Never set: it carries the answer's type. */
  answer?: Answer;
}

interface Parts extends Pick<Call, 'query' | 'body'> {
  params?: Record<string, string | number>;
  typedIn?: Query;
}

/** `typedIn` takes filters from the address bar, which only the API can check. `query` wins over them. */
type PartsOf<E> = ParamsPart<E> & QueryPart<E> & BodyPart<E> & Pick<Parts, 'typedIn'>;

/** The compiler checks every part against the API's document. `params` go into the path as they are. */
export function call<E extends Endpoint>(
  endpoint: E,
  ...[parts]: object extends PartsOf<E> ? [PartsOf<E>?] : [PartsOf<E>]
): Call<AnswerOf<E>, E> {
  const { params, typedIn, query, body } = (parts ?? {}) as Parts;
  return { endpoint, ...addressOf(endpoint, params), query: { ...typedIn, ...query }, body };
}

export function addressOf(endpoint: Endpoint, params: Parts['params'] = {}): Pick<Call, 'method' | 'path'> {
  const [method = '', path = ''] = endpoint.split(' ');
  return { method, path: path.replace(/\{(\w+)\}/g, (_all, name: string) => String(params[name])) };
}

/** Leaves out what is empty. */
export function urlOf({ path, query = {} }: Pick<Call, 'path' | 'query'>): string {
  const given = Object.entries(query).flatMap(([name, value = '']) =>
    value === '' ? [] : [value].flat().map((each) => [name, String(each)]),
  );
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}
