/** A grid of any length. Only the rows in view exist, and only their crops are fetched, a few at a time. */

import { address, Recent, request } from "../api.js";
import { h, words } from "../dom.js";

/** @import {Animal} from "../types.js" */

const [WIDTH, HEIGHT] = [128, 160];
const AT_ONCE = 3; // a browser has six connections, and a save must not wait for one

const crops = new Recent(3000, async (key) => (await request(key)).blob());

/** Draw an animal on the whole of a canvas. @param {HTMLCanvasElement} canvas @param {Animal} animal */
export async function paint(canvas, { id, frame, x1, y1, x2, y2, animal }) {
  const blob = await crops.get(address(`crops/${id}/${frame}`, { x1, y1, x2, y2, animal }));
  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(await createImageBitmap(blob), 0, 0, canvas.width, canvas.height);
  canvas.dataset.state = "shown";
}

export class Grid {
  #content = h("div", { role: "listbox", "aria-multiselectable": "true", "aria-label": "Animals" });
  element = h("div", { class: "grid", onscroll: () => this.draw() }, this.#content);
  total = 0;
  /** @type {Map<number, HTMLElement>} */
  #cells = new Map();
  /** @type {Map<HTMLCanvasElement, Animal>} */
  #wanted = new Map();
  #fetching = 0;
  #make;
  #failed;

  /**
   * @param {(position: number) => HTMLElement | null} make A cell, or null while its animal is not known.
   * @param {(message: string) => void} failed
   */
  constructor(make, failed) {
    this.#make = make;
    this.#failed = failed;
    new ResizeObserver(() => this.draw()).observe(this.element);
  }

  get across() {
    return Math.max(Math.floor(this.element.clientWidth / WIDTH), 1);
  }

  /** The positions of the first cell that is in view, and of the one after the last. @param {boolean} wholly */
  range(wholly) {
    const { scrollTop, clientHeight } = this.element;
    const [up, down] = wholly ? [Math.ceil, Math.floor] : [Math.floor, Math.ceil];
    return [
      up(scrollTop / HEIGHT) * this.across,
      Math.min(down((scrollTop + clientHeight) / HEIGHT) * this.across, this.total),
    ];
  }

  /** @param {number} total */
  reset(total) {
    this.total = total;
    this.#cells.clear();
    this.#content.replaceChildren();
    this.draw();
  }

  /** The cells that exist, by their positions. */
  get cells() {
    return this.#cells.entries();
  }

  /** @param {number} position */
  reveal(position) {
    const top = Math.floor(position / this.across) * HEIGHT;
    this.element.scrollTop = Math.min(Math.max(this.element.scrollTop, top + HEIGHT - this.element.clientHeight), top);
  }

  /** Put a cell's row at the top. @param {number} position */
  scrollTo(position) {
    this.element.scrollTop = Math.floor(position / this.across) * HEIGHT;
  }

  /** Whether a cell's crop has been drawn. @param {number} position */
  shows(position) {
    return this.#cells.get(position)?.querySelector("canvas")?.dataset.state === "shown";
  }

  draw() {
    const { across } = this;
    this.#content.style.height = `${Math.ceil(this.total / across) * HEIGHT}px`;
    const [first, last] = this.range(false);
    for (const [position, cell] of this.#cells) {
      if (position < first || position >= last) this.#cells.delete(position) && cell.remove();
    }
    for (let position = first; position < last; position += 1) {
      const cell = this.#cells.get(position) ?? this.#make(position);
      if (!cell) continue;
      cell.style.translate = `${(position % across) * WIDTH}px ${Math.floor(position / across) * HEIGHT}px`;
      if (!cell.parentNode) this.#content.append(cell);
      this.#cells.set(position, cell);
    }
    while (this.#fetching < AT_ONCE && this.#wanted.size) this.#fetchNext();
  }

  /** A canvas that will show an animal. @param {Animal} animal */
  crop(animal) {
    const canvas = h("canvas", { width: 160, height: 160 });
    this.#wanted.set(canvas, animal);
    return canvas;
  }

  async #fetchNext() {
    const [[canvas, animal]] = this.#wanted;
    this.#wanted.delete(canvas);
    if (!this.#content.contains(canvas)) return;
    this.#fetching += 1;
    try {
      await paint(canvas, animal);
    } catch (error) {
      canvas.dataset.state = "missing";
      this.#failed(words(error));
    }
    this.#fetching -= 1;
    this.draw();
  }
}
