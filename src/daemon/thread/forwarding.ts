// Which requests go to the second thread.
import type { Api } from '../api.js';
import { readBody } from '../body.js';
import type { Conversations } from '../droidbot/conversations.js';
import { isHookPath } from '../droidbot/hook.js';
import { isLarge, LargeDump } from './large.js';
import type { SecondThread } from './second-thread.js';

/** These routes read a whole journal with its screens, so they always go there. */
const longPath = /^\/v1\/sessions\/[^/]+\/export$|^\/inspector\/(?:exports|differences)\//;
/** These keep nothing between calls, so one goes there only if it is large. Creating a session never does, as that keeps its values. */
const screenPath = /^\/v1\/fill$|^\/inspector\/(?:trial$|wireframes\/)/;
const sessionPath = /^\/(?:v1|inspector)\/sessions\/([^/]+)/;

export function forwardLongWork(api: Api, thread: SecondThread, conversations: Conversations): void {
  api.use(async (context, next) => {
    const { method, path, url } = context.req;
    const { incoming } = context.env;
    const isPost = method === 'POST';
    const isHook = isPost && isHookPath(path);
    const body = isPost ? await readBody(incoming) : Buffer.alloc(0);
    const named = sessionPath.exec(path)?.[1];
    const role = context.get('role');
    const session = named ?? (isHook ? conversations.ownSessionOf(role) : undefined);
    const goes = (isHeavy: boolean): boolean => {
      if (session !== undefined && thread.takes(session, role, isHeavy)) return true;
      return isHook ? !named && thread.takesDroidBot(role, isHeavy) : isHeavy && screenPath.test(path);
    };
    if (!goes(isLarge(body, isHook)) && !longPath.test(path)) {
      await next();
      if (!(context.error instanceof LargeDump && goes(true))) return;
      // Hono would otherwise copy the headers of this error into the second thread's reply.
      context.res = undefined;
    }
    if (isHook && !named) thread.takesDroidBot(role, true);
    const conversation = isHook ? conversations.handOver(role, named ?? '') : undefined;
    const reply = await thread.ask('http', { method, url, headers: incoming.headers, body, conversation }, session);
    context.res = new Response(reply.body, reply);
  });
}
