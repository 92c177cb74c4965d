/** Starts the slow files first. Jest does that by itself only once it has timed an earlier run. */
import Sequencer from '@jest/test-sequencer';

const SLOW = /(browser|programs|teacher-page|machine|harness|choose-backend|folders|grade)\.test/;

export default class extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => SLOW.test(b.path) - SLOW.test(a.path));
  }
}
