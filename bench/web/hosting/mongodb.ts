import { mkdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { installCondaPackage } from './packages.js';
import { freePort, loopback, startService, type Service } from './processes.js';
import { whenChanged, type Watcher } from './watchers.js';

export interface MongoDb extends Service {
  url: string;
  documents: (collection: string) => Promise<unknown[]>;
  whenDocumentAdded: (collection: string) => Watcher;
}

/** The little that is used of the `mongodb` package. */
interface Driver {
  MongoClient: { connect(url: string, options: object): Promise<Client> };
}

interface Collection {
  find(): { toArray(): Promise<unknown[]> };
  findOne(filter: object, options: object): Promise<unknown>;
}

interface Client {
  db(): { collection(name: string): Collection };
  close(): Promise<void>;
}

export function installMongoDb(tools: string): Promise<void> {
  return installCondaPackage(join(tools, 'mongodb'), 'mongodb=8.3.7');
}

/** Reads with the driver of the app in `appFolder`, which saves Fillip a dependency. */
export async function startMongoDb(tools: string, scratch: string, appFolder: string): Promise<MongoDb> {
  const port = await freePort();
  const data = join(scratch, 'mongodb');
  await mkdir(data);
  const args = [`--dbpath=${data}`, `--bind_ip=${loopback}`, `--port=${port}`, '--nounixsocket'];
  const server = await startService(join(tools, 'mongodb/bin/mongod'), args, port);

  const url = `mongodb://${loopback}:${port}/bench`;
  const { MongoClient } = createRequire(`${appFolder}/`)('mongodb') as Driver;
  const client = await MongoClient.connect(url, { useUnifiedTopology: true });
  const newestId = { sort: { _id: -1 }, projection: { _id: 1 } };
  return {
    url,
    documents: collection => client.db().collection(collection).find().toArray(),
    whenDocumentAdded: collection => whenChanged(() => client.db().collection(collection).findOne({}, newestId)),
    async stop() {
      await client.close();
      await server.stop();
    },
  };
}
