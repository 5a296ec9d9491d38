import type { WebApp } from '../hosting/web-app.js';
import { djangoAdmin } from './django-admin.js';
import { djangoAllauth } from './django-allauth.js';
import { djangoOscar } from './django-oscar.js';
import { dokuwiki } from './dokuwiki.js';
import { expressCart } from './express-cart.js';
import { gitea } from './gitea.js';
import { iHateMoney } from './ihatemoney.js';
import { jqueryPayment } from './jquery-payment.js';
import { payment } from './payment.js';
import { postfixAdmin } from './postfixadmin.js';
import { wordpress } from './wordpress.js';

export const webApps: WebApp[] = [
  dokuwiki,
  djangoAllauth,
  djangoAdmin,
  postfixAdmin,
  gitea,
  wordpress,
  expressCart,
  jqueryPayment,
  payment,
  iHateMoney,
  djangoOscar,
];
