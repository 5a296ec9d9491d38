// Which presses stand for a call to a server, and so take time with nothing to show for it.
import { controlsOf, type Definition, type Effects, type ScreenDefinition } from './schema.js';

export const serverMs = 2000;

export function pressMs(effects: Effects): number {
  return effects.answersAfterMs ?? (needsServer(effects) ? serverMs : 0);
}

/** `isRefusedHere` if a rule is broken that the app can check by itself. */
export function submitMs(effects: Effects, screen: ScreenDefinition, app: Definition, isRefusedHere: boolean): number {
  // A screen that opens with a spinner does its waiting there.
  const leadsOn = effects.go !== undefined && !app.screens[effects.go]?.loading;
  const asksServer = controlsOf(screen).some(
    control => control.rules.some(({ taken }) => taken !== undefined) || (control.type === 'code' && control.wrong),
  );
  const isCall = !isRefusedHere && (leadsOn || asksServer || needsServer(effects));
  return effects.answersAfterMs ?? screen.answersAfterMs ?? (isCall ? serverMs : 0);
}

function needsServer({ signUp, signIn, deleteAccount, sendCode }: Effects): boolean {
  return Boolean(signUp ?? signIn ?? sendCode ?? deleteAccount);
}
