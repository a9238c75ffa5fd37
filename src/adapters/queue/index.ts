/**
 * Balance runs on several machines, through Redis. This entry point needs Node, and the optional
 * packages `bullmq` and `ioredis`.
 *
 * @module sandtable/queue
 */

export type { QueueSettings } from './connection.js';
export { redisQueue } from './sender.js';
export { startWorker, type QueueWorker, type WorkerSettings } from './worker.js';
