import { InputError } from '../support/errors.js';

export class NoSuchSession extends InputError {
  constructor(id: string) {
    super(`There is no session "${id.slice(0, 80)}".`, {
      code: 'no-such-session',
      remedy: 'POST /v1/sessions makes one, and `fillip sessions` lists them.',
    });
  }
}
