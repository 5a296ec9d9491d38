import { join } from 'node:path';
import { account, submitForm } from '../hosting/account.js';
import { findCdnCopy, installCdnCopies, type CdnCopies } from '../hosting/cdn.js';
import { installMongoDb, startMongoDb, type MongoDb } from '../hosting/mongodb.js';
import { unpackNpmPackage } from '../hosting/packages.js';
import { freePort, loopback, originAt, startService, stopAll } from '../hosting/processes.js';
import { whenUrlMatches } from '../hosting/watchers.js';
import type { WebApp, WebForm } from '../hosting/web-app.js';

const version = '1.1.17';
const spec = `express-cart@${version}`;
const product = '/product/duckworth-jacket';
const { email, password } = account;

const cdnCopies: CdnCopies = {
  '/jquery/3.4.1/': ['jquery@3.4.1', 'dist'],
  '/popper.js/1.16.0/': ['popper.js@1.16.0', 'dist'],
  '/twitter-bootstrap/4.4.1/': ['bootstrap@4.4.1', 'dist'],
  '/feather-icons/4.25.0/': ['feather-icons@4.25.0', 'dist'],
  '/gijgo/1.9.13/combined/': ['gijgo@1.9.13', '.'],
  '/numeral.js/2.0.6/': ['numeral@2.0.6', 'min'],
  '/1000hz-bootstrap-validator/0.11.9/': ['bootstrap-validator@0.11.9', 'dist'],
};

/** Loads the shop's sample data with our account as owner and customer, then starts it. */
const launcher = `
const { users, customers, products, menu } = require('./bin/testdata.json');
const hash = require('bcryptjs').hashSync('${password}');
require('mongodb').MongoClient.connect(process.env.databaseConnectionString).then(async client => {
  const db = client.db();
  await db.collection('users').insertOne({ ...users[0], userEmail: '${email}', userPassword: hash });
  await db.collection('customers').insertOne({ ...customers[0], email: '${email}', password: hash });
  await db.collection('products').insertMany(products.map(product => ({ ...product, productAddedDate: new Date() })));
  await db.collection('menu').insertOne(menu);
  // It has no setting for the address, and would listen on every interface.
  const app = require('./app.js');
  const listen = app.listen.bind(app);
  app.listen = port => listen(port, '${loopback}');
});
`;

/** On a phone the search field is inside the folded menu. */
const openMenu = `addEventListener('DOMContentLoaded', () => document.querySelector('.navbar-collapse')?.classList.add('show'))`;

export const expressCart: WebApp = {
  name: 'express-cart',
  async install(tools) {
    await installMongoDb(tools);
    await unpackNpmPackage(tools, spec, { withDependencies: true });
    await installCdnCopies(tools, cdnCopies);
  },
  async start(tools, scratch) {
    const cwd = join(tools, spec);
    const database = await startMongoDb(tools, scratch, cwd);
    const port = await freePort();
    const origin = originAt(port);
    const env = {
      NODE_ENV: 'development',
      PORT: String(port),
      baseUrl: origin,
      databaseConnectionString: database.url,
      emailHost: loopback,
      paymentGateway: 'instore',
    };
    const server = await startService(process.execPath, ['--eval', launcher], port, { cwd, env });
    return {
      origin,
      version,
      account: { username: email, email, password },
      localCopy: url => findCdnCopy(tools, cdnCopies, url),
      signIn: page => submitForm(page, `${origin}/admin/login`, { '#email': email, '#password': password }),
      read: async collection => JSON.stringify(await database.documents(collection)),
      forms: forms(origin, database),
      stop: stopAll(server, database),
    };
  },
};

function forms(origin: string, database: MongoDb): WebForm[] {
  return [
    {
      name: 'Search',
      path: '/',
      group: 'free-text',
      category: 'query',
      anchor: '#frm_search',
      async prepare(page) {
        await page.addInitScript(openMenu);
      },
      watch: whenUrlMatches(/\/search\/./),
    },
    {
      name: 'Add to cart',
      path: product,
      group: 'free-text',
      category: 'numeric',
      anchor: '#product_quantity',
      watch: database.whenDocumentAdded('cart'),
    },
    {
      name: 'Checkout address',
      path: '/checkout/information',
      group: 'hard',
      category: 'geography',
      anchor: '#shipEmail',
      async prepare(page) {
        await page.goto(origin + product);
        await Promise.all([page.waitForResponse('**/addtocart'), page.click('.product-add-to-cart')]);
      },
      watch: whenUrlMatches(/\/checkout\/shipping/),
    },
    {
      name: 'Customer sign-in',
      path: '/customer/login',
      group: 'account',
      category: 'identity',
      watch: whenUrlMatches(/\/customer\/account/),
    },
    {
      name: 'New admin user',
      path: '/admin/user/new',
      signedIn: true,
      group: 'hard',
      category: 'identity',
      anchor: '#usersName',
      watch: database.whenDocumentAdded('users'),
    },
  ];
}
