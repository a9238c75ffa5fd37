import type { Lookups } from './lookups.js';
import type { ArsoufAction, ArsoufEvent, ArsoufPreview, ArsoufState, ArsoufView } from './model.js';
import type { ArsoufPrompt } from './prompt-messages.js';
import type { ArsoufErrorCode, ArsoufRefusal } from './refusals.js';

/** The types of Arsouf, for the engine. */
export interface Arsouf {
  state: ArsoufState;
  action: ArsoufAction;
  view: ArsoufView;
  event: ArsoufEvent;
  preview: ArsoufPreview;
  code: ArsoufErrorCode;
  refusal: ArsoufRefusal;
  prompt: ArsoufPrompt;
  lookups: Lookups;
  scenario: 'standard' | 'open-ranks';
  metric: 'turns' | 'crusaderLosses' | 'moslemLosses' | 'baggageLost' | 'arrivals' | 'margin';
  ending: 'arsouf-reached' | 'march-stopped' | 'turn-limit' | 'resignation';
}
