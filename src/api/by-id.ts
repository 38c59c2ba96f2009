import { z } from 'zod';
import { guid } from '../contracts/primitives.js';
import type { Listing } from './paging.js';

export const idParams = z.object({ id: guid });

export function inIdOrder<Row extends { id: string }>(fetch: Listing<Row, string>['fetch']): Listing<Row, string> {
  return { position: guid, positionOf: ({ id }) => id, fetch };
}
