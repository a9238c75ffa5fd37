/**
 * The four games of Knights at War: Arsouf, Siege!, Border Raiders and Tournament.
 *
 * @module sandtable/battlegames
 */

export type { Drawing } from '../core/drawing.js';
