/** A store for play-by-web.js that lasts as long as the process. */
export function memoryStore() {
  const rows = new Map();
  return {
    get: async (id) => rows.get(id),
    /** Writes a row only if it follows the one that is stored, and says whether it did. */
    async put(id, row) {
      if ((rows.get(id)?.version ?? 0) !== row.version - 1) return false;
      rows.set(id, row);
      return true;
    },
  };
}
