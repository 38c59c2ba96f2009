import type { SearchResult } from '../../contracts/cancellation/deal-story.js';
import { tableOf } from '../client/columns.js';
import type { Render } from '../client/commands.js';

const COLUMNS = { Found: '{kind}', ID: '{id}', Deal: '{dealId}', Party: '{partyId}' };

export const renderSearch: Render<SearchResult> = ({ matches, documents }) =>
  matches.length + documents.length > 0 ? tableOf(COLUMNS, [...matches, ...documents]) : 'Nothing matches.';
