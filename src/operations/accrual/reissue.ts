export { decide as decideReissue } from '../proposal/decide.js';
export { proposeReissue } from '../proposal/kinds/reissue.js';
