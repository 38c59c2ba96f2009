import { seedDepositDemo } from '../deposit/demo.js';
import { DEMO_AGENCY, type Demo } from './demo.js';

export const depositDemo: Demo = async ({ service }) => {
  await seedDepositDemo(service.url, service.environment, DEMO_AGENCY);
  return { suggestions: [{ purpose: 'Get a token for the API, where some deposits await', args: 'token' }] };
};
