export { adopt, decide } from '../proposal/decide.js';
