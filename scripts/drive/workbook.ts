/** Works the students' page as a student does, for its tests, its benchmark and its picture. */
import type { Page } from 'puppeteer-core';

/** Python takes seconds to start, and far longer on a busy machine. */
const PATIENCE = 100_000;

export class Student {
  constructor(readonly page: Page) {
    page.setDefaultTimeout(PATIENCE);
  }

  async untilStarted(): Promise<void> {
    await this.page.waitForSelector('[data-python=ready]');
  }

  /** Clicks the button in sight that has this text or this label. */
  async click(name: string): Promise<void> {
    const button = await this.page.waitForFunction(
      (name) =>
        Array.from((document.querySelector('dialog') ?? document).querySelectorAll('button')).find(
          (one) =>
            one.checkVisibility() &&
            [one.ariaLabel, one.querySelector('.name')?.textContent, one.textContent].some(
              (text) => text?.trim() === name,
            ),
        ) as HTMLButtonElement,
      {},
      name,
    );
    await button.click();
  }

  /** Drops a file on the page, and gives the notice that follows, which it dismisses unless told. */
  async drop(
    name: string,
    content: string | Uint8Array,
    { dismisses = true } = {},
  ): Promise<string> {
    await this.page.evaluate(
      (name, bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        const drop = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
        document.querySelector('.cm-content')?.dispatchEvent(drop);
      },
      name,
      [...Buffer.from(content)],
    );
    const notice = await this.read('.notice:has([aria-label=Dismiss]) span');
    if (dismisses) await this.click('Dismiss');
    return notice;
  }

  async check(): Promise<{ verdict: string; sentence: string }> {
    await this.click('Check');
    const sentence = await this.read('.sentence');
    return { verdict: await this.page.$eval('.result', (one) => one.classList[1]), sentence };
  }

  /** Runs the program, and types each line when it is asked for. */
  async run(...lines: string[]): Promise<void> {
    await this.click('Run');
    for (const line of lines) await this.reply(line);
  }

  async reply(line: string): Promise<void> {
    await this.page.waitForSelector('input.waiting');
    await this.page.keyboard.type(`${line}\n`);
  }

  /** What the console holds once the program has ended, up to the page's own last words. */
  async transcript(): Promise<string> {
    await this.page.waitForSelector('.terminal .end');
    return (await this.readAll('.terminal > :not(.end)')).join('');
  }

  /** The lines of the editor that are in sight. */
  async source(): Promise<string> {
    return (await this.readAll('.cm-line:not(:has(.cm-placeholder))')).join('\n');
  }

  async read(selector: string): Promise<string> {
    await this.page.waitForSelector(selector);
    return (await this.readAll(selector))[0];
  }

  readAll(selector: string): Promise<string[]> {
    return this.page.$$eval(selector, (all) => all.map((one) => one.textContent ?? ''));
  }
}
