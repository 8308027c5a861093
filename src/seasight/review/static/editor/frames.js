/** Frames and their pictures, fetched ahead of the person. */

import { address, get, Recent, request } from "../api.js";
import { settled } from "../saves.js";

/** @import {Frame, Place} from "../types.js" */

/** @type {Recent<Frame>} */
const frames = new Recent(40, (key) => settled().then(() => get(`frames/${key}`)));
const pictures = new Recent(12, async (key) => createImageBitmap(await (await request(key)).blob()));
let wishes = 0;

/** @param {Place} place */
export const frameAt = (place) => frames.get(`${place.id}/${place.frame}`);

/** @param {Place} place @param {boolean} enhanced */
export const pictureAt = (place, enhanced) =>
  pictures.get(address(`pictures/${place.id}/${place.frame}`, { enhanced }));

/** After an edit: of one frame, or of whole animals. @param {Place} [place] */
export function forgetFrames(place) {
  if (place) frames.forget(`${place.id}/${place.frame}`);
  else frames.clear();
}

/**
 * Fetch these in turn, so that a save never waits behind them. A later call takes over.
 *
 * @param {(Place | null)[]} places @param {boolean} enhanced
 */
export async function fetchAhead(places, enhanced) {
  const wish = ++wishes;
  for (const place of places) {
    if (place && wish === wishes) await Promise.allSettled([frameAt(place), pictureAt(place, enhanced)]);
  }
}
