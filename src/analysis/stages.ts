import type { RunSettings } from './run.js';

/**
 * The settings of a later part of a run. It writes no rows, and its progress has a name, and counts from
 * the game at which it starts.
 */
export function stageSettings(settings: RunSettings, stage: string, first = 0): RunSettings {
  const { onProgress } = settings;
  return {
    ...settings,
    rows: undefined,
    resume: undefined,
    onProgress: (finished, games) => onProgress?.(finished - first, games - first, stage),
  };
}
