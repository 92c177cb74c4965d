import { jsonText, type Output } from '../../lib/terminal/output.js';

/** Prints a JSON object with one list in it, item by item: the list may not fit in a string. */
export class JsonList {
  private separator = '';

  constructor(
    private readonly out: Output,
    before: object,
    key: string,
  ) {
    out.write(jsonText({ ...before, [key]: [] }).slice(0, -']}'.length));
  }

  add(item: string): void {
    this.out.write(this.separator);
    this.out.jsonValue(item);
    this.separator = ',';
  }

  end(after?: object): void {
    this.out.line(after === undefined ? ']}' : `],${jsonText(after).slice('{'.length)}`);
  }
}
