import type { VNode } from 'preact';
import { Problem } from '../sources/source.js';

export function Failure({ error }: { error: Error | undefined }): VNode | null {
  if (!error) return null;
  return (
    <p role="alert" class="note bad">
      <strong>{error.message}</strong> {error instanceof Problem && error.remedy}
    </p>
  );
}
