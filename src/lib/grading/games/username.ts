import { checkUsername, LONGEST_NAME, SHORTEST_NAME } from '../../exercises/username.js';
import { doubt, type Finding, RIGHT, wrong } from '../answers/finding.js';
import type { Rubric } from '../marking/rubric.js';
import type { Session } from '../marking/session.js';
import { answerLines } from '../talking/replies.js';
import type { Run } from '../backends/run.js';
import { questionOf } from '../talking/prompts.js';

const LETTERS = 'zqvxkwjmbrtplndhgfcsy';
const LENGTHS = [9, SHORTEST_NAME - 1, SHORTEST_NAME, LONGEST_NAME, LONGEST_NAME + 1];
const REFUSES =
  /too (short|long|few|many)|invalid|unavailable|(not|n't) (be |a )?(valid|available|allowed|accept|long|use)|(?<!not |n't |not already )(taken|in use|exists)|must|needs? to|at (least|most)|sorry|error|try again|(another|different) (user ?)?name|between \d/i;
const ACCEPTS =
  /available|accepted|welcome|success|created|added|registered|\bvalid|approved|congrat|hello|great|good|\bok(ay)?\b|is yours|(not|n't) taken/i;
const ACCEPTS_PLAINLY = /available|accepted|success|created|added/i;
const LIST_OF_NAMES = /[[({]\s*(['"])([\w.]{4,20})\1(?:\s*,\s*['"][\w. ]+['"]){4,}/;

export const rubric = (): Rubric => ({
  async examine(session) {
    const names = LENGTHS.map((length) => LETTERS.slice(0, length));
    const replies = [];
    for (const name of names) replies.push(await offer(session, name));
    // If even an ordinary name is not accepted, the program has rules that we do not know.
    const isFollowed = replies[0].isAccepted === true;
    replies.forEach(({ run, isAccepted }, index) => {
      const { length } = names[index];
      const isAllowed = checkUsername(names[index], []) === 'available';
      const cause = `a name may have ${SHORTEST_NAME} to ${LONGEST_NAME} characters, both included`;
      let finding =
        isAccepted === isAllowed
          ? RIGHT
          : wrong(cause, `${isAccepted ? 'accepts' : 'refuses'} a name of ${length} characters`);
      if (!isFollowed || isAccepted === undefined)
        finding = doubt('gives replies that the grader cannot read');
      session.record(
        run,
        `the name is ${isAllowed ? 'accepted' : 'refused'}`,
        session.mishap(run, isFollowed) ?? finding,
      );
    });
    if (isFollowed) await offerTakenName(session);
  },
});

/** The users are the program's own, so a name is borrowed from what looks like their list. */
async function offerTakenName(session: Session): Promise<void> {
  const user = LIST_OF_NAMES.exec(session.source)?.[2];
  if (user === undefined) {
    session.remarks.add('was not tried on a taken name, since no list of users was found in it');
    return;
  }
  for (const name of [
    user,
    user === user.toUpperCase() ? user.toLowerCase() : user.toUpperCase(),
  ]) {
    const { run, isAccepted } = await offer(session, name);
    const finding: Finding =
      isAccepted === false
        ? RIGHT
        : doubt(`does not refuse "${name}", though "${user}" seems to be one of its users`);
    session.record(run, 'the name is refused as taken', session.mishap(run, true) ?? finding);
  }
}

async function offer(session: Session, name: string): Promise<{ run: Run; isAccepted?: boolean }> {
  const run = await session.run({
    lines: [name],
    topic: /creat|new|regist|sign ?up|add|join/i,
    isData: (question) => /user ?name/i.test(question) && !/y(es)?\W+no?\b/i.test(question),
    expected: 'a verdict on the name',
  });
  return { run, isAccepted: readReply(run) };
}

function readReply(run: Run): boolean | undefined {
  const lines = answerLines(run);
  const isRefused = lines.some((line) => REFUSES.test(line));
  const others = lines.filter((line) => !REFUSES.test(line)).join('\n');
  if (isRefused) return ACCEPTS_PLAINLY.test(others) ? undefined : false;
  if (ACCEPTS.test(others)) return true;

  // The refusal may be in the next prompt, or be that the same question comes again.
  const at = run.turns.findIndex(({ role }) => role === 'data');
  const next = at === -1 ? undefined : run.turns.at(at + 1);
  if (next === undefined) return undefined;
  const isAskedAgain = questionOf(next) === questionOf(run.turns[at]) && lines.length === 0;
  return isAskedAgain || REFUSES.test(next.prompt) ? false : undefined;
}
