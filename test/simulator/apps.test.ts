import { describe, expect, it } from 'vitest';
import { loadApp } from '../../src/simulator/data-app/load.js';
import { back, enter, User } from './helpers.js';

describe('shop', () => {
  const email = 'ada@example.com';
  const password = 'Long-enough-2468';

  async function signUp(user: User, chosen: string): Promise<void> {
    await user.fill({ full_name: 'Ada Rivers', email, username: 'ada', password: chosen, confirm_password: chosen });
    if (!user.app.values.terms) await user.tap('terms');
    await user.tap('Create account');
  }

  async function atSignUp(): Promise<User> {
    const user = await User.of(loadApp('shop'));
    await user.phone.swipe(900, 1000, 100, 1000);
    await user.tap('Get started');
    expect(user.phone.activity).toMatch(/^com.android.permissioncontroller\//);
    expect((await user.find('permission_allow_button')).packageName).toBe('com.android.permissioncontroller');
    await user.tap('Allow', 'Accept all');
    return user;
  }

  it('rejects a short password, and keeps the account until its data is cleared', async () => {
    const user = await atSignUp();
    expect(await user.phone.dump()).not.toContain('14 characters');
    await signUp(user, 'Maple!273Kqf');
    expect(await user.texts()).toContain('Password must be at least 14 characters');
    await user.phone.swipe(540, 500, 540, 1400);
    await signUp(user, password);
    await user.run(`am start -S ${user.app.launchActivity}`);
    expect(user.app.screen).toBe('home');
    await user.run(`pm clear com.example.shop; am start ${user.app.launchActivity}`);
    expect(user.app.screen).toBe('welcome');
  });

  it('checks accounts at a second sign-up and at sign-in', async () => {
    const user = await atSignUp();
    await signUp(user, password);
    await user.tap('Account', 'Log out', 'sign_up_link');
    await signUp(user, password);
    expect(await user.texts()).toContain('This email address is already registered');
    await user.tap('sign_in_link');
    await user.fill({ email, password: 'wrong' });
    await user.phone.pressKey(enter);
    await user.awaitServer();
    expect(await user.texts()).toContain('Incorrect email or password');
    await user.fill({ password });
    await user.tap('sign_in', 'Account', 'Delete account', 'Delete');
    expect([user.app.screen, user.app.state.accounts.size]).toEqual(['sign-up', 0]);
  });

  it('sells what a search finds', async () => {
    const user = await atSignUp();
    await signUp(user, password);
    await user.tap('open_search');
    await user.fill({ query: 'Shoes' });
    await user.phone.pressKey(enter);
    await user.tap('Suede walking shoes');
    await user.fill({ quantity: '2' });
    await user.tap('Add to cart');
    expect(await user.texts()).toContain('2 × Suede walking shoes');
    await user.tap('checkout');
    await user.fill({ recipient: 'Ada', street: '1 Elm St', city: 'Leeds', postal_code: 'LS1 4AP' });
    await user.tap('country', 'United Kingdom');
    await user.fill({ phone: '+44 113 496 0000' });
    await user.tap('Express, tomorrow');
    await user.fill({ card_number: '4111111111111111', card_expiry: '12/30', card_cvc: '123' });
    await user.tap('Pay');
    expect(await user.texts()).toContain('Your order is on its way to Leeds.');
    expect(user.app.state.pressed.at(-1)).toBe('Pay');
  });
});

describe('todo', () => {
  it('adds by Enter and by dialog, and removes', async () => {
    const user = await User.of(loadApp('todo'));
    await user.fill({ quick_add: 'Buy milk' });
    await user.phone.pressKey(enter);
    await user.tap('New task');
    await user.fill({ task_title: 'Water plants' });
    await user.tap('due_date', 'OK', 'Save');
    expect(user.app.state.lists.get('tasks')).toEqual(['Buy milk', 'Water plants']);
    await user.tap('Delete task');
    expect(await user.texts()).toEqual(['My tasks', 'Add a task', 'New task', 'Settings', 'Buy milk']);
  });

  it.each([
    [false, 'new-task'],
    [true, 'tasks'],
  ])('loses its dialog to BACK only when no keyboard shows (%s)', async (noSoftKeyboard, screen) => {
    const user = await User.of(loadApp('todo'));
    user.phone.faults.noSoftKeyboard = noSoftKeyboard;
    await user.tap('New task', 'task_title');
    await user.phone.pressKey(back);
    expect(user.app.screen).toBe(screen);
  });
});

describe('travel', () => {
  it('finds connections between suggested places', async () => {
    const user = await User.of(loadApp('travel'));
    await user.tap('Alle ablehnen', 'origin');
    await user.pick('Hamburg Hbf');
    await user.fill({ destination: 'wien' });
    await user.pick('Wien Hbf');
    await user.tap('departure_date', 'OK', 'return_date', '10', 'OK');
    await user.fill({ passengers: '2' });
    await user.tap('Suchen');
    expect(await user.texts()).toContain('Die Rückfahrt muss nach der Hinfahrt liegen');
    await user.tap('return_date', '11', 'OK', 'Suchen', '06:34 – 10:58, direkt, 39,90 €', 'salutation', 'Frau');
    await user.fill({ first_name: 'Jana', last_name: 'Böhm', birth_date: '01.02.1990', email: 'jana@example.com' });
    await user.tap('Weiter');
    expect(await user.texts()).toContain('Jana Böhm fährt von Hamburg Hbf nach Wien Hbf.');
  });
});

describe('bank', () => {
  it('hides a crash behind a code, a PIN, four ticks and a transfer', async () => {
    const user = await User.of(loadApp('bank'));
    await user.fill({ full_name: 'Ada Rivers', mobile: '202 555 0142' });
    await user.tap('Continue', 'Verify');
    expect(await user.texts()).toContain('That code is incorrect');
    expect(await user.run('dumpsys notification')).not.toContain('verification code');
    const [, code] = /code is (\d{6})/.exec(await user.run('dumpsys notification --noredact'))!;
    await user.tap('otp_1');
    await user.run(`input text ${code}`);
    await user.tap('Verify');
    await user.fill({ pin: '285719', confirm_pin: '285719' });
    await user.tap('Continue', 'terms', 'privacy', 'fees', 'Continue');
    expect((await user.find('Continue')).enabled).toBe(false);
    await user.tap('adult', 'Continue', 'New transfer');
    await user.fill({ payee: 'Bo Lind', iban: 'DE89370400440532013000', amount: '50' });
    await user.tap('Continue');
    expect(user.phone.takeToasts()).toEqual(['New customers cannot send more than €20.00']);
    await user.fill({ amount: '20' });
    await user.tap('Continue', 'Schedule for later');
    expect(await user.run('logcat -d -b crash')).toContain('Process: com.example.bank');
    expect(await user.texts()).toContain('New transfer');

    await user.run('am force-stop com.example.bank');
    await user.tap('Harbour Bank', 'unlock_pin_1');
    await user.run('input text 285719');
    expect(user.app.screen).toBe('overview');
  });
});
