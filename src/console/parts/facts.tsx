import type { ComponentChildren, JSX } from 'preact';

export type Fact = readonly [name: string, value: ComponentChildren];

/** Names and values. A fact without a value is left out. `figures` sets them side by side, for amounts. */
export function Facts({ of, figures }: { of: readonly Fact[]; figures?: boolean }): JSX.Element {
  return (
    <dl class={figures ? 'figures' : 'facts'}>
      {of
        .filter(([, value]) => Boolean(value))
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
