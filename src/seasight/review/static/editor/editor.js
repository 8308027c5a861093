/** The frame editor. An edit shows at once, and the frame is read again once it is saved. */

import { classes, labelOf, loadSurvey, NOT_AN_ANIMAL } from "../classes.js";
import { fill, h, plural, state, words } from "../dom.js";
import { save, toast } from "../saves.js";
import { fetchAhead, forgetFrames, frameAt, pictureAt } from "./frames.js";
import { listen } from "./gestures.js";
import { Panel } from "./panel.js";
import { play } from "./player.js";
import { between, boxAt, hasArea, listed, shapes } from "./shapes.js";
import { Stage } from "./stage.js";

/** @import {Box, Corners, Frame, Place} from "../types.js" */

/**
 * What a screen wants to know.
 *
 * @typedef {object} Owner
 * @property {(frame: Frame) => unknown} accepted Is called at once, so that it can move on while the frame is saved.
 * @property {(isSaved: boolean) => unknown} [changed] Is called when the last of some edits is through.
 * @property {(frame: Frame) => unknown} [shown]
 * @property {() => Place[]} [ahead] The frames that are likely to come next.
 */

export class Editor {
  /** @type {Frame | null} */
  frame = null;
  /** @type {Box | null} */
  selected = null;
  /** The class of new boxes. */
  name = classes[0]?.name ?? "";
  isEnhanced = false;
  isHidden = false;
  /** @type {AbortController | null} */
  playing = null;
  stage = new Stage(() => this.#drawBoxes());
  #notice = h("div", { class: "notice" });
  #owner;
  #turn = 0;
  #edits = 0;
  #isLoading = false;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
    this.panel = new Panel(this);
    this.stage.element.append(this.#notice);
    this.element = h("section", { class: "editor" }, this.panel.top, this.stage.element, this.panel.bottom);
    listen(this);
  }

  /** Whether the person can see the frame, and so can speak for it. */
  get isReady() {
    return Boolean(this.frame && this.stage.picture && !this.playing && !this.#isLoading);
  }

  /** @param {Place} place @param {{keepsView?: boolean, animal?: string | null}} [options] */
  async show(place, { keepsView = false, animal = null } = {}) {
    const turn = ++this.#turn;
    this.stop();
    this.#isLoading = true;
    this.element.setAttribute("aria-busy", "true");
    const [frame, picture] = await Promise.allSettled([frameAt(place), pictureAt(place, this.isEnhanced)]);
    if (turn !== this.#turn) return;
    this.#isLoading = false;
    this.frame = frame.status === "fulfilled" ? structuredClone(frame.value) : null;
    this.selected = this.frame?.boxes.find((box) => box.animal === animal) ?? null;
    const failure = [frame, picture].find((result) => result.status === "rejected");
    const again = h("button", { type: "button", onclick: () => this.show(place) }, "Try again");
    fill(this.#notice, failure && state("This frame cannot be shown", h("p", {}, words(failure.reason)), again));
    this.stage.show(picture.status === "fulfilled" && this.frame ? picture.value : null, keepsView);
    this.element.removeAttribute("aria-busy");
    this.element.dataset.frame = `${place.id}/${place.frame}`;
    this.draw();
    if (!this.frame) return;
    this.#owner.shown?.(this.frame);
    const neighbours = [this.frame.after, this.frame.before];
    const tasks = this.#owner.ahead?.() ?? [];
    fetchAhead(keepsView ? [...neighbours, ...tasks] : [...tasks, ...neighbours], this.isEnhanced);
  }

  /** Show something in place of a frame. @param {Node} content */
  rest(content) {
    this.#turn += 1;
    this.stop();
    this.frame = this.selected = null;
    this.element.removeAttribute("aria-busy");
    delete this.element.dataset.frame;
    this.stage.show(null, false);
    fill(this.#notice, content);
    this.draw();
  }

  draw() {
    this.#drawBoxes();
    this.panel.draw();
  }

  /** @param {Box | null} box */
  select(box) {
    this.selected = box;
    this.draw();
  }

  /** A click adds the model's faint box if one is there, or else one of the usual size. @param {{x: number, y: number}} point */
  addAt({ x, y }) {
    const { size } = this.stage;
    const faint = boxAt(this.frame?.faint ?? [], { x, y });
    const alike = this.frame?.boxes.filter((box) => box.class === this.name) ?? [];
    const usual = alike.toSorted((a, b) => a.x2 - a.x1 - (b.x2 - b.x1))[Math.floor(alike.length / 2)];
    const [width, height] = usual ? [usual.x2 - usual.x1, usual.y2 - usual.y1] : [size.width / 20, size.width / 20];
    if (x < 0 || y < 0 || x > size.width || y > size.height) return;
    this.add(faint ?? between({ x: x - width / 2, y: y - height / 2 }, { x: x + width / 2, y: y + height / 2 }, size));
  }

  /** @param {Corners & {class?: string}} place */
  add(place) {
    const name = place.class ?? this.name;
    if (!this.frame || !hasArea(place)) return;
    if (!name) return toast("First type a name for the animal, under New name.");
    this.frame.faint = this.frame.faint.filter((box) => box !== place);
    this.frame.boxes.push({
      ...place,
      class: name,
      score: 1,
      source: "person",
      animal: "",
      motionless: false,
      frames: 1,
    });
    this.#saveHere({ action: "add", box: listed(place), name });
  }

  /** @param {Box} box @param {Corners} to */
  move(box, to) {
    const from = listed(box);
    this.selected = Object.assign(this.#own(box), to, { source: "person", motionless: false });
    this.#saveHere({ action: "move", box: from, to: listed(to) });
  }

  /** @param {Box} box @param {boolean} everywhere Take the whole animal out, and not only this box. */
  remove(box, everywhere) {
    if (!this.frame) return;
    this.frame.boxes = this.frame.boxes.filter((each) => each !== box);
    this.selected = null;
    if (!everywhere || box.frames < 2) return this.#saveHere({ action: "delete", box: listed(box) });
    toast(`Not an animal: taken out of ${plural(box.frames, "frame")}.`);
    this.#save("animals", { animals: [box.animal], whole_deployment: box.motionless || null });
  }

  /** Reject a rock, and whatever else the model finds in its place. @param {Box} box */
  removePlace(box) {
    if (!this.frame) return;
    this.frame.boxes = this.frame.boxes.filter((each) => each !== box);
    this.selected = null;
    toast("A rock: boxes in this place no longer count, in the whole deployment.");
    this.#save("animals", { animals: [box.animal], whole_deployment: true });
  }

  /** From this frame on, the box's track is another animal. @param {Box} box */
  split(box) {
    if (!this.frame) return;
    toast("Split: from this frame on, it is another animal.");
    this.#save("frame", { id: this.frame.id, frame: this.frame.frame, action: "split", animal: box.animal });
  }

  /** Rename the selected animal; without one, choose the class of new boxes. @param {string} name */
  choose(name) {
    const box = this.selected;
    if (!box || !this.isReady) {
      this.name = name;
      return this.draw();
    }
    if (name.toLowerCase() === NOT_AN_ANIMAL) return this.remove(box, true);
    Object.assign(box, { class: name, source: "person", motionless: false });
    this.selected = null;
    if (box.frames < 2 || this.panel.thisFrameOnly.checked)
      return this.#saveHere({ action: "rename", box: listed(box), name });
    toast(`Named ${labelOf(name)} in ${plural(box.frames, "frame")}.`);
    this.#save("animals", { animals: [box.animal], name });
  }

  accept() {
    const { frame } = this;
    if (!frame) return;
    const counted = frame.boxes.filter((box) => !box.motionless);
    this.#saveHere({ action: "check", shown: counted.map(listed), names: counted.map((box) => box.class) });
    this.#owner.accepted(frame);
  }

  async play() {
    const { frame } = this;
    if (this.playing || !frame) return this.stop();
    const playing = new AbortController();
    this.playing = playing;
    this.draw();
    await play(frame, this.isEnhanced, playing.signal, (picture, seconds) => {
      this.stage.paint(picture);
      this.stage.layer.classList.toggle("away", Math.abs(seconds) > 0.1);
      this.panel.showPlayed(seconds);
    }).catch((error) => toast(words(error)));
    if (this.playing === playing) this.stop();
  }

  stop() {
    if (!this.playing) return;
    this.playing.abort();
    this.playing = null;
    this.stage.layer.classList.remove("away");
    this.stage.paint();
    this.draw();
  }

  /** The frame may have been read again since a drag began. @param {Corners} box */
  #own(box) {
    return this.frame?.boxes.find((each) => String(listed(each)) === String(listed(box))) ?? /** @type {Box} */ (box);
  }

  #drawBoxes() {
    const isShown = this.frame && this.stage.picture && !this.isHidden;
    fill(this.stage.layer, ...(this.frame && isShown ? shapes(this.frame, this.selected, 1 / this.stage.scale) : []));
  }

  /** @param {object} edit */
  #saveHere(edit) {
    if (this.frame) this.#save("frame", { id: this.frame.id, frame: this.frame.frame, ...edit }, this.frame);
  }

  /** @param {string} route @param {object} edit @param {Place} [place] The one frame that it changes. */
  async #save(route, edit, place) {
    const [number, edited] = [++this.#edits, this.frame];
    const saving = save(route, edit);
    forgetFrames(place);
    this.draw();
    const isSaved = Boolean(await saving);
    if (!isSaved && edited) await this.show(edited, { keepsView: true });
    if (number !== this.#edits) return;
    if (classes.some((each) => each.colour === "#c4c4c4")) await loadSurvey().catch(() => {});
    await this.#readAgain(number);
    this.#owner.changed?.(isSaved);
  }

  /** @param {number} edits Those made so far. If more come meanwhile, the last of them reads the frame. */
  async #readAgain(edits) {
    const turn = this.#turn;
    const frame = this.frame && !this.#isLoading && (await frameAt(this.frame).catch(() => null));
    if (!frame || edits !== this.#edits || turn !== this.#turn) return;
    this.frame = structuredClone(frame);
    this.selected &&= this.#own(this.selected);
    this.draw();
  }
}
