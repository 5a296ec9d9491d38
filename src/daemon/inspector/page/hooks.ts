import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Source } from './sources/source.js';

const refreshMs = 300;

export interface Loaded<T> {
  value?: T | undefined;
  error?: Error;
}

/** The result of the latest call. The last one stays until the next is there, so that nothing flickers. */
export function useLoaded<T>(load: () => Promise<T> | undefined, inputs: unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    let isCurrent = true;
    Promise.resolve(load()).then(
      value => isCurrent && setLoaded({ value }),
      (error: unknown) => isCurrent && setLoaded({ error: error as Error }),
    );
    return () => (isCurrent = false);
  }, inputs);
  return loaded;
}

/** Loads again whenever the session changes, one call at a time and no more often than a person can follow. */
export function useLive<T>(source: Source, session: string, load: (last: T | undefined) => Promise<T>): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    const state = { isOver: false, isLoading: false, isStale: false };
    let value: T | undefined;
    const refresh = async (): Promise<void> => {
      state.isStale = true;
      if (state.isLoading) return;
      state.isLoading = true;
      while (state.isStale && !state.isOver) {
        state.isStale = false;
        const next = await load(value).then(
          latest => ({ value: (value = latest) }),
          (error: unknown) => ({ value, error: error as Error }),
        );
        publish(next);
        await new Promise(resolve => setTimeout(resolve, refreshMs));
      }
      state.isLoading = false;
    };
    const publish = (next: Loaded<T>): void => {
      if (!state.isOver) setLoaded(next);
    };
    void refresh();
    const stop = source.watch?.(session, () => void refresh());
    return () => {
      state.isOver = true;
      stop?.();
    };
  }, [source, session]);
  return loaded;
}

export function useSize(element: RefObject<Element | null>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

export function useWindowEvent<K extends keyof WindowEventMap>(
  type: K,
  listener: (event: WindowEventMap[K]) => void,
): void {
  useLayoutEffect(() => {
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  });
}

/** What follows `#/` in the address, split at its slashes. */
export function useRoute(): string[] {
  const [, setHash] = useState(location.hash);
  useWindowEvent('hashchange', () => setHash(location.hash));
  return location.hash.split('/').slice(1);
}
