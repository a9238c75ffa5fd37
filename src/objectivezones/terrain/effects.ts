import * as c from '../../core/codec/index.js';
import { answer, type Answer } from '../host/questions.js';
import { digit } from '../model/names.js';

const TROOPS = [
  'formed-infantry',
  'skirmishers',
  'formed-cavalry',
  'dismounted-cavalry',
  'limber',
  'unlimbered-guns',
  'wagon',
] as const;
type Troops = (typeof TROOPS)[number];

/** What one kind of terrain does to one kind of troops. */
export interface TerrainEffect {
  readonly mayEnter: boolean;
  /** The most yards that they may move in a turn, and charge, or `null` for their usual rates. */
  readonly moveLimit: number | null;
  readonly chargeLimit: number | null;
  readonly mayCharge: boolean;
  /** §A.24 The share of their movement that they keep. */
  readonly pace: number;
  /** §A.24 Whether they may fire if they stop in it, and whether others may then pass through them. */
  readonly mayFire: boolean;
  readonly mayBePassed: boolean;
  /** §A.24 The yards of frontage that it gives, or `null` for as many as it is drawn with. */
  readonly width: number | null;
  /** §A.46 Whether they roll for a broken wheel on entering. */
  readonly risksWheel: boolean;
  readonly blocksSight: boolean;
  readonly blocksKillZones: boolean;
  /** The row of the host game's charts that they have there. */
  readonly cover: 'none' | 'woods' | 'protective' | 'earthworks';
}

type Changes = Partial<TerrainEffect>;

const OPEN: TerrainEffect = {
  mayEnter: true,
  moveLimit: null,
  chargeLimit: null,
  mayCharge: true,
  pace: 1,
  mayFire: true,
  mayBePassed: true,
  width: null,
  risksWheel: false,
  blocksSight: false,
  blocksKillZones: false,
  cover: 'none',
};

const BARRED: Changes = { mayEnter: false, mayCharge: false, moveLimit: 0, chargeLimit: 0 };
const WOODS: Changes = { blocksSight: true, blocksKillZones: true, cover: 'woods' };
const WHEELED: Changes = { risksWheel: true };
const PROTECTIVE = { all: { cover: 'protective' } } as const;

const upTo = (yards: number): Changes => ({ moveLimit: yards, chargeLimit: yards });
const creeping = (yards: number): Changes => ({
  moveLimit: yards,
  chargeLimit: 0,
  mayCharge: false,
});

type Row = Partial<Record<Troops | 'all', Changes>>;

/** §A.46 */
const ROUGH: Row = {
  'formed-infantry': upTo(60),
  'formed-cavalry': BARRED,
  limber: WHEELED,
  'unlimbered-guns': WHEELED,
  wagon: WHEELED,
};

/** Dismounted cavalry go as skirmishers do. */
const TERRAIN = {
  open: {},
  road: {},
  bridge: {},
  'plowed-field': {},
  fence: {},
  /** §A.22, §A.23 */
  stream: {},
  'steep-banked-stream': { all: BARRED },
  river: { all: BARRED },
  /** §A.24 */
  ford: { all: { pace: 0.5, mayFire: false, mayBePassed: false, width: 30 } },
  /** §A.41 */
  'hasty-works': PROTECTIVE,
  earthworks: { all: { cover: 'earthworks' } },
  /** §A.36 A part of a fort that juts onto the board. */
  'fort-wall': { all: { cover: 'earthworks' } },
  /** §A.42 */
  bushes: { all: { blocksSight: true } },
  /** §A.43 */
  building: { ...PROTECTIVE, 'formed-cavalry': BARRED },
  /** §A.44 */
  'heavy-woods': {
    all: { ...WOODS, ...BARRED },
    skirmishers: { ...upTo(60), mayEnter: true, mayCharge: true },
  },
  /** §A.45 */
  'light-woods': {
    all: WOODS,
    'formed-infantry': creeping(40),
    'formed-cavalry': creeping(40),
    'unlimbered-guns': creeping(20),
    limber: BARRED,
    wagon: BARRED,
  },
  rocks: ROUGH,
  marsh: ROUGH,
  sand: ROUGH,
  /** §A.47 */
  wall: PROTECTIVE,
  'sunken-road': PROTECTIVE,
  'dry-creek': PROTECTIVE,
  'wagon-barricade': PROTECTIVE,
} satisfies Record<string, Row>;

const effectQuestion = c.object({
  terrain: c.oneOf('terrain', Object.keys(TERRAIN) as (keyof typeof TERRAIN)[]),
  troops: c.oneOf('troops', TROOPS),
  /** §A.47 In a melee, protective cover helps only a defender that is `holding` and not yet engaged. */
  melee: c.optional(c.oneOf('stance', ['holding', 'not-holding', 'engaged'])),
});

/** §A.2 to §A.4 What terrain does to some troops' movement, charges, sight and cover. */
export function terrainEffect(question: c.TypeOf<typeof effectQuestion>): Answer<TerrainEffect> {
  return answer(effectQuestion, question, ({ terrain, troops, melee = 'holding' }) => {
    const row: Row = TERRAIN[terrain];
    const effect = {
      ...OPEN,
      ...row.all,
      ...row[troops === 'dismounted-cavalry' ? 'skirmishers' : troops],
    };
    return effect.cover === 'protective' && melee !== 'holding'
      ? { ...effect, cover: 'none' }
      : effect;
  });
}

/** §A.46 Whether the d10 for a wagon, gun or limber that enters rough ground destroys it. */
export function breaksWheel(shown: number): Answer<boolean> {
  return answer(digit, shown, (known) => known === 0);
}
