import JestSequencer from '@jest/test-sequencer';

const TIERS = ['servers', 'postgres', 'rules'];
const tierOf = (test) => TIERS.indexOf(test.context.config.displayName.name);

/**
 * Jest sets the tiers up in the order of their files, so the first one's PostgreSQL serves the second too. And with the
 * short files last, the workers end together.
 */
export default class Sequencer extends JestSequencer {
  sort(tests) {
    return super.sort(tests).toSorted((one, other) => tierOf(one) - tierOf(other));
  }
}
