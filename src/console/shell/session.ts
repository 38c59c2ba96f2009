import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { SessionView } from '../../contracts/console.js';

type User = NonNullable<SessionView['user']>;
export type Permission = User['permissions'][number];

export interface Session extends SessionView {
  user: User;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('Nobody is signed in.');
  return session;
}

/** Only decides what to offer. The API checks every request for itself. */
export function may({ user }: Session, permission: Permission): boolean {
  return user.permissions.includes(permission);
}

export function isPlatform({ user }: Session): boolean {
  return user.companyId === null;
}
