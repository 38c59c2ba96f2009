import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { may, useSession } from '../shell/session.js';
import { StartAction } from './action-host.js';
import type { Action } from './action.js';

interface Props {
  action: Action;
  primary?: boolean;
  /** The key that its list presses it by. */
  shortcut?: string;
}

/** Absent for a user who may not call the action's route. */
export function ActionButton({ action, primary, shortcut }: Props): JSX.Element | null {
  const start = useContext(StartAction);
  if (!may(useSession(), action.endpoint)) return null;
  return (
    <button
      type="button"
      class={primary ? 'primary' : undefined}
      aria-keyshortcuts={shortcut}
      onClick={() => start(action)}
    >
      {action.label}
    </button>
  );
}
