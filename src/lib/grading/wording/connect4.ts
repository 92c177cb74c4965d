export const CONNECT4_FINDINGS = {
  'wrong-size': 'takes discs in {columns} columns and {rows} rows, which is the wrong size',
  'size-unsure': 'plays on {columns} columns and {rows} rows, as far as the grader can tell',
  'columns-misnumbered': 'numbers its columns from {offered}, but takes {first} for the first one',
  'disc-floats': 'leaves a disc in the air, with empty places under it',
  'disc-missing': 'does not add a disc to a column that has room for it',
  'wrong-board': 'shows a board that does not fit the moves',
  'missed-win': 'goes on with the game when a player has four in a line {direction}',
  'plays-on': 'says who won, and then goes on with the game',
  'false-win': 'ends the game when nobody has four in a line',
  'wrong-winner': 'names the wrong winner',
  'winner-unnamed': 'does not say who won: it prints the same for both players',
  'win-called-draw': 'calls a game a draw when a player has four in a line',
  'draw-has-winner': 'names a winner when the board is full and nobody has four in a line',

  'board-unread': 'does not show a board that the grader can read',
  'board-not-followed': 'shows a board that the grader cannot follow',
  'board-sideways': 'draws its board on its side',
  'board-upside-down': 'draws its board upside down',
  'discs-alike': "draws both players' discs alike",
  'winner-unread': 'ends the game, but does not say who won in words that the grader can read',
  'game-stops': 'stops in the middle of a game',
  'slow-game': 'runs out of time: it may be stuck, or slow to choose a move',
  'direction-unseen': 'keeps the rules, but none of {count} games against it was won {direction}',

  'last-board-missing': 'does not print the board after the winning move',
  'no-draw': 'does not call a full board a draw',
  'full-column-crash': 'crashes on a full column',
  'full-column-taken': 'does not ask the same player again after a full column',
  'computer-unchecked': 'offers a game against the computer, which the grader could not follow',
  'computer-overfills': 'lets the computer choose a full column',
};

export const CONNECT4_CAUSES = {
  'size-swapped': 'the rows and the columns are the wrong way round',
  'direction-unchecked': 'it found none of the {count} lines {direction} that were tried',
  'edge-unchecked':
    'it misses only the lines {direction} that reach the {edge}, so a range may stop one short',
  'middle-unchecked': 'it finds a line only when the last disc is at one end, not in its middle',
  'one-player-checked': "it finds only the other player's lines",
  'three-win': 'three in a line are counted as a win',
  'line-wraps':
    'it counts a line that wraps round the edge of the board (in Python, index -1 is the last place)',
};
