export { proposeCorrection } from '../proposal/kinds/correction.js';
export { proposeWaiver } from '../proposal/kinds/waiver.js';
export { proposeWriteOff } from '../proposal/kinds/write-off.js';
