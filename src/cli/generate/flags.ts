export interface GenerateFlags {
  app: string;
  goals?: string;
  out?: string;
  force?: boolean;
  logic?: string;
  from?: string[];
  printLogic?: boolean;
  interactive?: boolean;
  count?: number;
  keepData?: boolean;
  timeoutMs: number;
}
