/** The type of an activity's failure when PostgreSQL can never store what it was given. */
export const UNSTORABLE_INPUT = 'REWARDS_UNSTORABLE_INPUT';
