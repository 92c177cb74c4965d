export const TOPIC = /creat|new|regist|sign ?up|add|join/i;

export const ASKS = {
  forUsername: /name|handle|login/i,
  forPassword: /pass ?(word|code)/i,
  forEmail: /e-?mail/i,
  forAge: /\bage\b|how old/i,
};

export const SAYS = {
  refused:
    /too (short|long|few|many)|invalid|unavailable|reject|denied|(not|n't) (be |a |an )?(valid|available|allowed|accept|long|use|have)|(?<!not |n't |not already )(taken|in use|exists)|(?<!not )already|must|needs? to|at (least|most)|sorry|error|try again|between|\bFalse\b/i,
  accepted:
    /available|accepted|welcome|success|created|added|registered|\bvalid|approved|congrat|is yours|(not|n't) taken|\bTrue\b/i,
};
