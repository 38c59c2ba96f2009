export { DepositRouting } from './deposit-routing.js';
