import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import { variedScenarios } from '../scenarios.js';

export default variedScenarios(fieldOfBattle);
