import { principalView } from '../contracts/access.js';
import { readRoute } from './route.js';

export const whoAmI = readRoute({
  name: 'whoAmI',
  summary: 'Says whom the token stands for, and what it permits',
  path: '/v1/me',
  command: {
    usage: 'whoami',
    columns: { User: '{id}', 'Acts for': ['{companyId}', 'the platform'], Permissions: '{permissions}' },
  },
  permission: null,
  companies: true,
  response: principalView,
  read: ({ principal }) => Promise.resolve(principal),
});
