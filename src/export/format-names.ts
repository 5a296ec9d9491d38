// Apart from the exporters, which the daemon and the command line load only when they are used.

export const formatNames = ['fillip', 'maestro', 'webdriverio', 'uiautomator', 'droidbot', 'monkey'] as const;
export type Format = (typeof formatNames)[number];
