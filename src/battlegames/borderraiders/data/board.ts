import type { Drawing } from '../../../core/drawing.js';

/**
 * The border country, reconstructed.
 *
 *     .  open      ~  river     *  forest    F  field      S  flock of sheep    C  castle
 *     ^  hill      =  bridge    %  swamp     V  village    H  herd of cattle    T  town
 *                  :  ford      +  in Grimmigen            G  Castle Grimmigen
 */
export const BOARD: Drawing = [
  // A B  C  D  E  F  G  H  I  J  K  L  M  N  O  P
  ' ^  ^  .  .  F  .  ~  .  *  *  .  S  . +. +^ +^',
  ' ^  .  .  .  .  V  =  .  .  *  .  .  . +. +. +^',
  ' .  .  .  .  C  .  ~  .  V  .  .  F  . +. +* +.',
  ' .  S  .  *  .  .  ~  .  .  .  ^  .  .  . +. +.',
  ' .  .  .  *  *  F  ~  ~  F  .  ^  .  H  . +. +.',
  ' .  .  .  .  .  H  .  :  .  .  .  .  .  . +. +.',
  ' .  T  .  F  .  .  .  ~  .  C  .  V  .  * +. +G',
  ' .  .  .  .  ^  .  V  ~  .  .  .  .  F  . +. +.',
  ' .  H  .  .  ^  ^  F  =  .  S  .  %  %  . +. +.',
  ' .  .  F  .  .  .  ~  ~  .  .  .  %  .  . +. +*',
  ' .  V  .  .  C  .  ~  .  .  *  .  .  . +. +. +.',
  ' ^  .  .  S  .  V  :  .  .  *  H  .  F +. +. +^',
  ' ^  ^  .  .  F  %  ~  %  .  .  .  .  . +. +^ +^',
];
