/** Talking to Seasight. Addresses are relative, so each has the page's token. */

/** Seasight did not answer at all, so the same request may succeed later. */
export class Unreachable extends Error {}

/** @param {string} address @param {RequestInit} [options] */
export async function request(address, options) {
  let response;
  try {
    response = await fetch(address, options);
  } catch {
    throw new Unreachable("Seasight does not answer. Is `seasight review` still running?");
  }
  if (response.ok) return response;
  if (response.status === 403)
    throw new Error("Seasight has been started again. Open the new address that it printed.");
  const answer = await response.json().catch(() => ({}));
  throw new Error(answer.error ?? `Seasight could not do that (error ${response.status}).`);
}

/** @param {string} route @param {Record<string, string | number | boolean>} [query] */
export function address(route, query = {}) {
  const text = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)])).toString();
  return text ? `${route}?${text}` : route;
}

/** @param {string} route @param {Record<string, string | number | boolean>} [query] */
export async function get(route, query) {
  return (await request(address(`api/${route}`, query))).json();
}

/** @param {string} route @param {object} content */
export async function post(route, content) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(content) };
  return (await request(`api/edits/${route}`, options)).json();
}

/**
 * Remembers the latest few answers. One that fails is forgotten.
 *
 * @template T
 */
export class Recent {
  /** @type {Map<string, Promise<T>>} */
  #answers = new Map();
  #size;
  #ask;

  /** @param {number} size @param {(key: string) => Promise<T>} ask */
  constructor(size, ask) {
    this.#size = size;
    this.#ask = ask;
  }

  /** @param {string} key */
  get(key) {
    const answer = this.#answers.get(key) ?? this.#ask(key);
    answer.catch(() => this.#answers.delete(key));
    this.#answers.delete(key);
    this.#answers.set(key, answer);
    const [oldest] = this.#answers.keys();
    if (this.#answers.size > this.#size) this.#answers.delete(oldest);
    return answer;
  }

  /** @param {string} key */
  forget(key) {
    this.#answers.delete(key);
  }

  clear() {
    this.#answers.clear();
  }
}
