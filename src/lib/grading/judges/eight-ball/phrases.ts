export const TOPIC = /ask|question|shake|play/i;

export const ASKS = {
  /** "Ask a yes or no question" is not one itself. */
  forYesOrNoQuestion: /yes\W{1,3}(or\W{1,3})?no\W{1,3}question/i,
  forQuestion: /question|\bask|\bknow/i,
  /** The player only thinks of the question, or agrees to ask one. */
  forNoTyping: /^(?!.*\b(type|write)\b).*(think (of|about)|loud|y(es)?\/no?\b\W{0,4}$)/i,
  howMany: /how many/i,
};

export const SAYS = {
  /** "Yes" stands inside many sentences, so it counts only at the end of a line, by itself. */
  bareYes: /([:>"'*|!?]|\.\.)\W{0,9}yes\W{0,9}$/i,
  noAnswer: /\bNone$|\b[Ee]rror\b/,
};
