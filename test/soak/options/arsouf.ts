import { arsouf } from '../../../src/battlegames/index.js';
import { variedScenarios } from '../scenarios.js';

export default variedScenarios(arsouf);
