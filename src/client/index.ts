// All that the package exports. Whatever is named here must keep working in every later release.

export { Client, ClientError, type ClientOptions, type Session } from './client.js';
export type * from './types.js';
