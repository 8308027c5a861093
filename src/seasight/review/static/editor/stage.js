/** The picture, with zoom and pan, and a layer over it for boxes. */

import { h, svg } from "../dom.js";

const MOST_ZOOM = 40;

export class Stage {
  canvas = h("canvas");
  layer = svg("svg", { role: "img", "aria-label": "The boxes" });
  element = h("div", { class: "stage" }, this.canvas, this.layer);
  /** @type {ImageBitmap | null} What is drawn, which while playing is smaller than `size`. */
  picture = null;
  size = { width: 1, height: 1 };
  #zoom = 1;
  #centre = { x: 0.5, y: 0.5 };
  #changed;

  /** @param {() => void} changed Is called when the view has moved. */
  constructor(changed) {
    this.#changed = changed;
    new ResizeObserver(() => this.#update()).observe(this.element);
    this.element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** Screen pixels for each of the frame's. */
  get scale() {
    const { clientWidth, clientHeight } = this.element;
    return this.#zoom * Math.min(clientWidth / this.size.width, clientHeight / this.size.height) || 1;
  }

  /** The part of the frame's plane that the element covers. */
  get view() {
    const width = this.element.clientWidth / this.scale;
    const height = this.element.clientHeight / this.scale;
    const x = this.#centre.x * this.size.width - width / 2;
    return { x, y: this.#centre.y * this.size.height - height / 2, width, height };
  }

  /** @param {ImageBitmap | null} picture @param {boolean} keepsView */
  show(picture, keepsView) {
    this.picture = picture;
    if (picture) this.size = { width: picture.width, height: picture.height };
    if (keepsView) this.#update();
    else this.fit();
  }

  /** Where the pointer is, in the frame's pixels. @param {MouseEvent} event */
  pointOf(event) {
    const edge = this.element.getBoundingClientRect();
    const { x, y } = this.view;
    return { x: x + (event.clientX - edge.left) / this.scale, y: y + (event.clientY - edge.top) / this.scale };
  }

  fit() {
    this.#zoom = 1;
    this.#update();
  }

  /** @param {number} factor @param {{x: number, y: number}} [point] The one that stays in place. */
  zoom(factor, point) {
    const before = this.#zoom;
    this.#zoom = Math.min(Math.max(before * factor, 1), MOST_ZOOM);
    if (point) {
      const share = 1 - before / this.#zoom;
      this.#centre.x += (point.x / this.size.width - this.#centre.x) * share;
      this.#centre.y += (point.y / this.size.height - this.#centre.y) * share;
    }
    this.#update();
  }

  /** By screen pixels. @param {number} x @param {number} y */
  pan(x, y) {
    this.#centre.x += x / this.scale / this.size.width;
    this.#centre.y += y / this.scale / this.size.height;
    this.#update();
  }

  /** @param {ImageBitmap | null} picture */
  paint(picture = this.picture) {
    const context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    const { x, y } = this.view;
    const scale = this.scale * devicePixelRatio;
    this.canvas.width = this.element.clientWidth * devicePixelRatio;
    this.canvas.height = this.element.clientHeight * devicePixelRatio;
    context.imageSmoothingQuality = "medium";
    if (picture) context.drawImage(picture, -x * scale, -y * scale, this.size.width * scale, this.size.height * scale);
  }

  /** A trackpad's pinch comes as a wheel with Ctrl. @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    if (!event.ctrlKey && !event.metaKey) this.pan(event.deltaX, event.deltaY);
    else this.zoom(Math.exp(-Math.max(Math.min(event.deltaY, 30), -30) / 100), this.pointOf(event));
  }

  #update() {
    const { width, height } = this.view;
    this.#centre = {
      x: within(this.#centre.x, width / this.size.width),
      y: within(this.#centre.y, height / this.size.height),
    };
    const view = this.view;
    this.layer.setAttribute("viewBox", `${view.x} ${view.y} ${view.width} ${view.height}`);
    this.paint();
    this.#changed();
  }
}

/** A centre that keeps a view of this share of the frame inside it. @param {number} centre @param {number} share */
function within(centre, share) {
  return share >= 1 ? 0.5 : Math.min(Math.max(centre, share / 2), 1 - share / 2);
}
