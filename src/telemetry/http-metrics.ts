import { histogramMs } from './metrics.js';

export const httpDuration = histogramMs('rewards_http_request_duration_ms', 'Time to answer an API request.', [
  'method',
  'route',
  'status',
]);
