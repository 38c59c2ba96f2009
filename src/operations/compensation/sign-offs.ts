export { decide as decideSignOff } from '../proposal/decide.js';
