import { UnavailableError } from '../support/errors.js';

export type DeviceErrorCode =
  | 'no-adb-server'
  | 'no-device'
  | 'several-devices'
  | 'unknown-device'
  | 'device-unauthorized'
  | 'device-offline'
  | 'device-closed'
  | 'device-timeout'
  | 'connection-lost'
  | 'service-refused'
  | 'command-failed'
  | 'unknown-app'
  | 'screen-not-ready'
  | 'screen-not-idle'
  | 'uiautomation-busy'
  | 'appium-unavailable'
  | 'field-not-found'
  | 'cannot-type'
  | 'typing-failed';

/** Its message never holds typed text, which may be a password. */
export class DeviceError extends UnavailableError {
  declare readonly code: DeviceErrorCode;

  constructor(code: DeviceErrorCode, message: string, remedy: string, cause?: unknown) {
    super(message, { code, remedy, cause });
  }
}

export function hasCode(error: unknown, ...codes: DeviceErrorCode[]): error is DeviceError {
  return error instanceof DeviceError && codes.includes(error.code);
}

export function timedOut(waitingFor: string, signal: AbortSignal): DeviceError {
  return new DeviceError(
    'device-timeout',
    `The deadline passed while waiting for ${waitingFor}.`,
    'Check that the device is awake and responds, or allow more time.',
    signal.reason,
  );
}

export function connectionLost(serial: string, cause?: unknown): DeviceError {
  return new DeviceError(
    'connection-lost',
    `The connection to ${serial} was lost during a command, which may or may not have run.`,
    'Check the cable or the network, and look at the screen before repeating the action.',
    cause,
  );
}

export function serviceRefused(serial: string, service: string): DeviceError {
  // What follows the colon may be a command line with typed text in it.
  const [kind = ''] = service.split(/[,:]/);
  return new DeviceError(
    'service-refused',
    `${serial} refused a ${kind} connection.`,
    'Check that it has finished booting and runs Android 7 or later.',
  );
}

export function deviceClosed(serial: string): DeviceError {
  return new DeviceError('device-closed', `The connection to ${serial} has been closed.`, 'Open the device again.');
}

export function unauthorized(serial: string, detail = 'has not authorised this computer'): DeviceError {
  return new DeviceError(
    'device-unauthorized',
    `${serial} ${detail}.`,
    'Connect to it with adb, unlock it and accept "Allow USB debugging?", with "Always allow" ticked.',
  );
}

/** `state` is as `adb devices` prints it. */
export function notReady(serial: string, state: string): DeviceError {
  if (/^(?:unauthorized|authorizing)/.test(state)) return unauthorized(serial);
  const remedy = state.startsWith('no permissions')
    ? 'Add a udev rule for the device and join the plugdev group, then plug it in again.'
    : 'Wait until it has booted, plug it in again, or run: adb reconnect offline';
  return new DeviceError('device-offline', `${serial} is not ready: its state is "${state}".`, remedy);
}
