/** A task's Markdown, as HTML. Tags, links and pictures in it stay the text that they are. */
import MarkdownIt, { type Token } from 'markdown-it';

const markdown = new MarkdownIt('zero').enable([
  ...['code', 'fence', 'blockquote', 'hr', 'list', 'heading', 'lheading', 'table'],
  ...['newline', 'backticks', 'emphasis'],
]);

export function htmlOf(statement: string): string {
  const tokens = markdown.parse(statement, {});
  for (const token of tokens) {
    // The task's title is the h2.
    if (token.type.startsWith('heading_')) token.tag = 'h3';
    // What scrolls must be in reach of the keyboard.
    if (token.type === 'code_block' || token.type === 'fence') {
      token.type = 'code_block';
      token.attrSet('tabindex', '0');
    }
    keepPython(token.children ?? []);
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}

/** In a task, `__init__` and `2*a*b` are Python, and would lose their marks as emphasis. */
function keepPython(tokens: Token[]): void {
  const open: boolean[] = [];
  let before = '';
  for (const token of tokens) {
    if (token.nesting === 1) open.push(token.markup.startsWith('_') || /[\w)\]]$/.test(before));
    const isPython = token.nesting === -1 ? open.pop() : token.nesting === 1 && open.at(-1);
    if (isPython) Object.assign(token, { type: 'text', content: token.markup });
    before = token.type === 'softbreak' ? ' ' : token.content || before;
  }
}
