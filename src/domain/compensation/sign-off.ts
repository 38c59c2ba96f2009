export const SIGN_OFF_DECISIONS = [];
