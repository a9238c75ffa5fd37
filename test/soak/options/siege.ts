import { siege } from '../../../src/battlegames/index.js';
import { variedScenarios } from '../scenarios.js';

export default variedScenarios(siege);
