import { objectiveZones } from '../../../src/objectivezones/index.js';
import { variedScenarios } from '../scenarios.js';

export default variedScenarios(objectiveZones);
