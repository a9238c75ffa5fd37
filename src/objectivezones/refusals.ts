import { refuser, type RefusalsIn } from '../core/refusals.js';

type Who = { unit: string };
type Where = { zone: string };

/** Every way in which the rules of Objective Zones say no. */
const MESSAGES = {
  'unknown-unit': ({ unit }: Who) => `There is no unit "${unit}" that could do that.`,
  'unknown-zone': ({ zone }: Where) => `There is no zone "${zone}".`,
  'already-acted': ({ unit }: Who) => `${unit} has done all that it may in this phase.`,
  'not-ready': ({ unit, turn }: Who & { turn: number }) =>
    `${unit} cannot do that before turn ${turn}.`,
  'infantry-only': ({ unit }: Who) => `${unit} is not infantry.`,
  'own-zone': ({ zone }: Where) => `${zone} is held by this side.`,
  'enemy-zone': ({ zone }: Where) => `${zone} is held by the enemy, and can only be charged.`,
  'no-route': ({ unit, to }: Who & { to: string }) =>
    `${unit} has no way from where it is to ${to}.`,
  'no-road': ({ unit, to }: Who & { to: string }) =>
    `${unit} must leave by a road, and none leads to ${to}.`,
  contested: ({ zone }: Where) => `${zone} is contested.`,
  'no-room': ({ unit, zone }: Who & Where) => `There is no room for ${unit} in ${zone}.`,
  'transit-first': ({ unit, zone }: Who & Where) => `${unit} must first be in transit in ${zone}.`,
  'already-there': ({ unit }: Who) => `${unit} is there already.`,
  engaged: ({ unit }: Who) => `${unit} is engaged.`,
  'not-engaged': ({ unit }: Who) => `${unit} is not engaged.`,
  'cannot-fire': ({ unit }: Who) => `${unit} cannot fire from where it is in this phase.`,
  'no-musketry': ({ zone }: Where) =>
    `There is no musketry at or from ${zone}, which is not of class A.`,
  'bad-target': ({ unit, target }: Who & { target: string }) =>
    `${unit} cannot fire at "${target}".`,
  'no-enemy': ({ zone }: Where) => `There is no enemy in ${zone} to hit.`,
  'not-exposed': (details: Who & { exposed: readonly string[] }) =>
    `${details.unit} cannot take this hit. It falls on one of: ${details.exposed.join(', ')}.`,
  'sector-barred': (details: Who & { sector: number; open: readonly number[] }) =>
    `${details.unit} cannot go to sector ${details.sector}. Open to it: ${details.open.join(', ') || 'none'}.`,
  'units-to-allocate': ({ unit }: Who) => `${unit} must first be given a sector.`,
};

/** The codes of Objective Zones' own refusals. */
export type ObjectiveZonesErrorCode = keyof typeof MESSAGES;

/** The details of each of Objective Zones' own refusals, told apart by `code`. */
export type ObjectiveZonesRefusal = RefusalsIn<typeof MESSAGES>;

/** Refuses with a code, the section behind it, and the details. */
export const refuse = refuser(MESSAGES);
