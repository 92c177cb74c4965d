export const RPS_FINDINGS = {
  'wrong-outcome': 'gives the wrong result when the player throws {mine} and the computer {theirs}',
  'no-outcome': 'does not say who won when the player throws {mine}{against}',
  'outcomes-disagree': 'gives two results for one round',
  'outcomes-fit-nothing':
    'gives results that fit no one throw of the computer: after the same random choice, rock is a {rock}, paper a {paper} and scissors a {scissors}',
  'throw-hidden': 'does not show what the computer chose',
  'throw-echoed': "shows the player's throw as the computer's",
  'throw-never-made': 'leaves out a throw: in {count} games the computer never chose {throws}',
  'throw-follows':
    "does not let the computer choose: in {count} games the player's throw always decided the computer's",
  'own-throw-misnamed': 'says that the player chose {ours}, when it was {mine}',
  'throw-repeated': 'lets the computer make the same throw in every round',

  'round-unread': 'does not state its throw and the result in words that the grader can read',
  'throw-misnamed': 'seems to find the right winner, but to name the wrong throw',
  'no-computer': 'is right for two people, but has no computer to play against',
  'pairs-unseen':
    'is right in {count} games, but they held only {pairs} of the nine pairs of throws',
};

export const RPS_CAUSES = {
  'outcomes-swapped': 'winning and losing are swapped in every round',
  'choice-of-two': 'its random choice is between two values, and there are three throws',
  'chosen-once': 'it makes one random choice for the whole game: move that line into the loop',
};
