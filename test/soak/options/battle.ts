import { battle } from '../../../src/battle/index.js';
import { variedScenarios } from '../scenarios.js';

export default variedScenarios(battle);
