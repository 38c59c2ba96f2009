import type { JSX } from 'preact';

export function Brand(): JSX.Element {
  return (
    <span class="brand">
      <img src="/icon.svg" alt="" width="22" height="22" />
      Rewards
    </span>
  );
}
