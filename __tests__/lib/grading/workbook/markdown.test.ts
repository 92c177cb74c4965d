import { expect, test } from '@jest/globals';
import { htmlOf } from '../../../../src/lib/grading/workbook/browser/markdown.js';

test.each([
  ['Say **once** whether `n < 2`', 'Say <strong>once</strong> whether <code>n &lt; 2</code>'],
  ['Write __init__ and __str__', 'Write __init__ and __str__'],
  ['Print 2*a*b, or x**2 + y**2', 'Print 2*a*b, or x**2 + y**2'],
  ['End it with \\n, not &amp; or \\\\', 'End it with \\n, not &amp;amp; or \\\\'],
  ['<script>alert(1)</script>', '&lt;script&gt;alert(1)&lt;/script&gt;'],
  ['![a](b.png) [c](javascript:d) grid[0](1)', '![a](b.png) [c](javascript:d) grid[0](1)'],
])('a task keeps its meaning: %s', (statement, html) => {
  expect(htmlOf(statement)).toBe(`<p>${html}</p>\n`);
});

test('a sample run keeps its spaces, fenced or indented', () => {
  const html = '<pre tabindex="0"><code>  *\n&lt;b&gt;\n</code></pre>\n';
  expect(htmlOf('```text\n  *\n<b>\n```')).toBe(html);
  expect(htmlOf('      *\n    <b>\n')).toBe(html);
});
