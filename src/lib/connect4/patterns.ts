/**
 * What a new disc does to one line through it, worked out once for every way that the three cells
 * on each side can be filled. A pattern is those seven cells, two bits each, and then the player.
 * Its effect is three bytes, which the functions at the end of this file take apart.
 */

export const REACH = 3;
export const PLAYER_SHIFT = 14;

/** A cell holds nothing, 1 + its player's number, or the wall that lies beyond the board's edge. */
const EMPTY = 0;
export const WALL = 3;

// These go by the discs that an open four holds already. An open four has no disc of the other side.
const WORTH = [0, 2, 7, 14, 14];
const PROMISE_OF_BUILDING = [9, 10, 0, 0];
const PROMISE_OF_BLOCKING = [0, 6, 12, 0];

let effects: Int32Array | undefined;

export function patternEffects(): Int32Array {
  return (effects ??= new Int32Array(2 << PLAYER_SHIFT).map((_, pattern) => effectOf(pattern)));
}

function effectOf(pattern: number): number {
  const cellOf = (place: number): number => (pattern >> (2 * place)) & 3;
  if (cellOf(REACH) !== EMPTY) return 0;
  const ownDisc = 1 + (pattern >> PLAYER_SHIFT);
  let threats = 0;
  let promise = 0;
  let gain = 0;
  for (let start = 0; start <= REACH; start++) {
    let mine = 0;
    let theirs = 0;
    let walls = 0;
    let gaps = 0;
    for (let place = start; place <= start + REACH; place++) {
      const cell = cellOf(place);
      if (cell === WALL) walls++;
      else if (cell === ownDisc) mine++;
      else if (cell !== EMPTY) theirs++;
      else if (place !== REACH) gaps |= 1 << place;
    }
    if (walls + theirs === 0) {
      if (mine === 2) threats |= gaps;
      promise += PROMISE_OF_BUILDING[mine];
      gain += WORTH[mine + 1] - WORTH[mine];
    }
    if (walls + mine === 0) {
      promise += PROMISE_OF_BLOCKING[theirs];
      gain += WORTH[theirs];
    }
  }
  return threats | (promise << 8) | (gain << 16);
}

/** Which of the seven cells the disc turns into threats: places where one more would make four. */
export const threatsOf = (effect: number): number => effect & 0xff;

/** Points for ordering moves, apart from those for the threats. */
export const promiseOf = (effect: number): number => (effect >> 8) & 0xff;

/** What the player's open fours gain in worth, plus what the opponent's lose. */
export const gainOf = (effect: number): number => effect >> 16;
