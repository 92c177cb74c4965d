// The solver's peer in the benchmark: the textbook methods, in C++, on native integers.
// It reads lines that start with moves, and prints each one's score and the nodes that it took.
// Compile it with -DCOLUMNS=7 -DROWS=6.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>
#include <type_traits>
#include <vector>

constexpr int CELLS = COLUMNS * ROWS, STRIDE = ROWS + 1;
constexpr bool IS_WIDE = COLUMNS * STRIDE > 64;
using Cells = std::conditional_t<IS_WIDE, unsigned __int128, uint64_t>;

constexpr Cells columnCells(int column) { return ((Cells(1) << ROWS) - 1) << column * STRIDE; }
constexpr Cells floorFrom(int column) {
  return column == COLUMNS ? 0 : Cells(1) << column * STRIDE | floorFrom(column + 1);
}
constexpr Cells FLOOR = floorFrom(0), AREA = (FLOOR << ROWS) - FLOOR;

int countCells(Cells cells) {
  int count = 0;
  for (; cells; cells &= cells - 1) count++;
  return count;
}

template <int STEP> Cells gapsInLines(Cells discs) {
  const Cells twoBefore = discs << STEP & discs << 2 * STEP;
  const Cells twoAfter = discs >> STEP & discs >> 2 * STEP;
  return (twoBefore & (discs << 3 * STEP | discs >> STEP)) |
         (twoAfter & (discs >> 3 * STEP | discs << STEP));
}

Cells threatsOf(Cells discs, Cells filled) {
  const Cells upright = discs << 1 & discs << 2 & discs << 3;
  return AREA & ~filled &
         (upright | gapsInLines<STRIDE - 1>(discs) | gapsInLines<STRIDE>(discs) |
          gapsInLines<STRIDE + 1>(discs));
}

// With a prime number of slots, a key's slot and its low bits together tell it from any other.
constexpr uint64_t SLOTS = 16777259;
using Tag = std::conditional_t<IS_WIDE, uint64_t, uint32_t>;
std::vector<Tag> tags(SLOTS);
// A note is a bound on the score: 64 plus an upper one, or 192 plus a lower one.
std::vector<uint8_t> notes(SLOTS);
uint64_t nodes;

// A lower bound on the score if that is at least `target`, and otherwise an upper one.
int bound(Cells mine, Cells filled, int empty, int target) {
  nodes++;
  const Cells theirs = mine ^ filled, dangers = threatsOf(theirs, filled);
  const Cells playable = (filled + FLOOR) & AREA, blocks = playable & dangers;
  const Cells safe = (blocks ? blocks : playable) & ~(dangers >> 1);
  if (!safe || blocks & (blocks - 1)) return -(empty / 2);
  if (empty <= 2) return 0;
  if (1 - empty / 2 >= target) return 1 - empty / 2;
  if ((empty - 1) / 2 < target) return (empty - 1) / 2;

  const Cells key = mine + filled;
  const uint64_t slot = key % SLOTS;
  if (const int note = notes[slot]; note && tags[slot] == Tag(key)) {
    if (note >= 128 && note - 192 >= target) return note - 192;
    if (note < 128 && note - 64 < target) return note - 64;
  }

  Cells moves[COLUMNS];
  int threats[COLUMNS], count = 0;
  for (int rank = 0; rank < COLUMNS; rank++) {
    const Cells move = safe & columnCells(COLUMNS / 2 + (rank % 2 ? -(rank + 1) / 2 : rank / 2));
    if (!move) continue;
    const int made = countCells(threatsOf(mine | move, filled));
    int at = count++;
    for (; at > 0 && threats[at - 1] < made; at--) {
      moves[at] = moves[at - 1];
      threats[at] = threats[at - 1];
    }
    moves[at] = move;
    threats[at] = made;
  }

  int result = target - 1;
  for (int rank = 0; rank < count && result < target; rank++) {
    result = std::max(result, -bound(theirs, filled | moves[rank], empty - 1, 1 - target));
  }
  tags[slot] = Tag(key);
  notes[slot] = result + (result >= target ? 192 : 64);
  return result;
}

int score(Cells mine, Cells filled, int empty) {
  int lowest = -(empty / 2), highest = (empty + 1) / 2;
  if (threatsOf(mine, filled) & (filled + FLOOR)) return highest;
  while (lowest < highest) {
    // Asking far from a draw first is cheap, as a quick win is soon found or ruled out.
    const int middle = lowest + (highest - lowest) / 2;
    const int split = middle > 0 ? std::max(middle, highest / 2) : std::min(middle, lowest / 2);
    const int found = bound(mine, filled, empty, split + 1);
    (found > split ? lowest : highest) = found;
  }
  return lowest;
}

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    const std::string moves = line.substr(0, line.find(' '));
    Cells mine = 0, filled = 0;
    for (const char move : moves) {
      mine ^= filled;
      filled |= (filled + FLOOR) & columnCells(move - '1');
    }
    nodes = 0;
    const int found = score(mine, filled, CELLS - moves.size());
    std::cout << R"({"moves":")" << moves << R"(","score":)" << found << R"(,"nodes":)" << nodes << "}\n";
  }
}
