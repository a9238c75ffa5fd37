import { kriegspiel } from '../../../src/kriegspiel/index.js';
import { variedScenarios } from '../scenarios.js';

export default variedScenarios(kriegspiel);
