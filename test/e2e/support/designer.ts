import type { Ringside } from './ringside';

type Place = readonly [x: number, y: number];

/** The map designer, worked with the real mouse. */
export class Designer {
  /** The map's side, which says where its cells are while it is fitted to the canvas. */
  side = 20;

  constructor(private readonly ringside: Ringside) {}

  get canvas() {
    return this.ringside.page.getByRole('application');
  }

  get text() {
    return this.ringside.page.getByRole('textbox', { name: 'Map as text' });
  }

  async open() {
    await this.ringside.show('Maps');
    await this.ringside.button('New map').click();
    await this.canvas.waitFor();
  }

  async showPane(name: string) {
    await this.ringside.page.getByRole('radiogroup', { name: 'Pane' }).getByText(name).click();
  }

  rows() {
    return this.text
      .locator('.cm-line')
      .allTextContents()
      .then((rows) => rows.filter(Boolean));
  }

  async resize(side: number) {
    const { page } = this.ringside;
    await this.ringside.button(/^Resize: /).click();
    await page.getByLabel('Width').fill(String(side));
    await page.getByLabel('Height').fill(String(side));
    await this.ringside.button('Resize').click();
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    this.side = side;
  }

  async paste(text: string) {
    await this.ringside.app.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text);
    await this.press('ControlOrMeta+v');
  }

  async press(keys: string) {
    for (const key of keys.split(' ')) await this.ringside.page.keyboard.press(key);
  }

  async pointAt([x, y]: Place, steps = 1) {
    const box = (await this.canvas.boundingBox())!;
    const room = (Math.min(box.width, box.height) - 28) / this.side;
    const cell = room < 10 ? room : Math.floor(room);
    const from = (start: number, length: number, index: number) =>
      start + length / 2 + (index + 0.5 - this.side / 2) * cell;
    await this.ringside.page.mouse.move(from(box.x, box.width, x), from(box.y, box.height, y), {
      steps,
    });
  }

  async drag(from: Place, to = from, button: 'left' | 'right' = 'left') {
    const { mouse } = this.ringside.page;
    await this.pointAt(from);
    await mouse.down({ button });
    await this.pointAt(to, 2);
    await mouse.up({ button });
  }
}
