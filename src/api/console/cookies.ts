import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../../domain/refusal.js';
import { accessText } from '../../messages/access.js';

export interface Cookie {
  read: (request: FastifyRequest) => string | undefined;
  write: (reply: FastifyReply, value: string) => void;
  clear: (reply: FastifyReply) => void;
}

/** No script can read it. Over https its prefix also keeps other hosts of the domain from planting it. */
export function privateCookie(name: string, publicUrl: URL | undefined, more: CookieSerializeOptions): Cookie {
  const secure = publicUrl?.protocol === 'https:';
  const fullName = secure ? `__Host-${name}` : name;
  const options = { httpOnly: true, path: '/', secure, ...more };
  return {
    read: ({ server, headers }) => server.parseCookie(headers.cookie ?? '')[fullName],
    write: (reply, value) => void reply.setCookie(fullName, value, options),
    clear: (reply) => void reply.clearCookie(fullName, options),
  };
}

/** SameSite still admits other ports and sibling hosts. The browser sets this header, and no page can forge it. */
export function requireOwnPage({ headers }: FastifyRequest): void {
  if (headers['sec-fetch-site'] === 'same-origin') return;
  throw new Refusal('forbidden', 'REWARDS_CROSS_SITE', accessText.crossSite());
}
