/**
 * What the server sends.
 *
 * @typedef {{id: number, frame: number}} Place A frame, by its file's number in the record.
 * @typedef {{x1: number, y1: number, x2: number, y2: number}} Corners
 * @typedef {Corners & {class: string, score: number}} Faint
 * @typedef {{name: string, label: string, colour: string, isOfModel: boolean, isOnlyTyped?: boolean}} Class
 * @typedef {{name: string, common_name: string | null, family: string | null, worms_id: string | null}} Species
 * @typedef {Faint & {source: string, animal: string, motionless: boolean, frames: number,
 *   confidence?: number | null}} Box
 * @typedef {Place & {file: string, deployment: string | null, time: number | null, checked_by: string | null,
 *   flag_reason: string | null, boxes: Box[], faint: Faint[], ignored: number[][], before: Place | null,
 *   after: Place | null}} Frame
 * @typedef {Box & Place & {file: string, deployment: string | null, site: string | null,
 *   suggestion: string | null, model_class?: string}} Animal
 * @typedef {{rows: Animal[], suggested: Record<string, number>,
 *   progress: {answered: number, suggested: number, unnamed: number, without_crop: number}}} Naming
 * @typedef {Place & {class: string, time: number, count: number | null, seen: number | null, reason: string,
 *   animal: string | null}} Peak
 * @typedef {{id: number[], frame: number[], time: number[], count: number[], checked: boolean[]}} Timeline
 * @typedef {{class: string, site?: string | null, frames: number, checked: number, random: number, seen: number,
 *   model_total: number | null, total: number | null, low: number | null, high: number | null,
 *   more_frames: number | null, note: string | null}} Estimate
 * @typedef {{deployment: string, class: string, count: number | null, maxn_seen: number | null, review: string,
 *   motionless: number | null, named_by: string | null, waiting: number | null}} Count
 * @typedef {{deployments: {deployment: string, site: string | null, complete: boolean, checked_frames: number,
 *   richness: number | null}[], hasModel: boolean, mayLag: boolean,
 *   peaks: Count[], sites: {site: string | null, images: number, checked: number}[],
 *   totals: {site: string | null, class: string, count: number}[], isSampled: boolean, unreadable: number,
 *   files: string[]}} Overview
 */

/**
 * One of the page's screens. `undone` is told of an edit that was taken back or brought back.
 *
 * @typedef {{element: HTMLElement, actions?: import("./keys.js").Action[], undone: (place: Place | null) => unknown,
 *   close?: () => void}} Screen
 */

export {};
