/** Playing the seconds around a frame in a loop, since a fish is seen by its motion. */

import { get } from "../api.js";

/** @import {Place} from "../types.js" */

/**
 * Play until the signal says to stop.
 *
 * @param {Place} place @param {boolean} enhanced @param {AbortSignal} signal
 * @param {(picture: ImageBitmap, seconds: number) => void} show Is given each picture, and its time from the frame.
 */
export async function play(place, enhanced, signal, show) {
  /** @type {{time: number, jpeg: string}[]} */
  const clip = await get(`clips/${place.id}/${place.frame}`, { enhanced });
  const bytes = clip.map(({ jpeg }) => Uint8Array.from(atob(jpeg), (letter) => letter.charCodeAt(0)));
  const pictures = await Promise.all(bytes.map((jpeg) => createImageBitmap(new Blob([jpeg]))));
  for (let i = 0; !signal.aborted && clip.length; i = (i + 1) % clip.length) {
    show(pictures[i], clip[i].time);
    const seconds = i + 1 < clip.length ? clip[i + 1].time - clip[i].time : 0.4;
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  }
  for (const picture of pictures) picture.close();
}
