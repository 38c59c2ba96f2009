import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { SessionView } from '../../contracts/console.js';
import { operationAt, type ApiEndpoint } from '../api/operations.js';
import { words } from './shell.words.js';

export interface Session extends SessionView {
  user: NonNullable<SessionView['user']>;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error(words.nobodySignedIn);
  return session;
}

/** Only decides what to offer. The API checks every request for itself. */
export function may(session: Session, endpoint: ApiEndpoint): boolean {
  const { permission, companies } = operationAt(endpoint);
  return (permission === null || session.user.permissions.includes(permission)) && (companies || isPlatform(session));
}

export function isPlatform({ user }: Session): boolean {
  return user.companyId === null;
}
