import { describe, expect, test } from 'vitest';
import { errorResponse, type ScriptedResponse, type Step } from '../support/model-server.js';
import { chat, codeOf, completion, connect, failureOf, schema } from './helpers.js';

/** A server that refuses any request with one of these fields, naming the first. */
function refusing(fields: string[], complain: (field: string) => ScriptedResponse): Step {
  return ({ body }) => {
    const field = fields.find(name => name in body);
    return field ? complain(field) : 'Oslo';
  };
}

describe('the first request', () => {
  test('of a chat nests the schema, caps with max_tokens and turns thinking off', async () => {
    const { server, ask } = await connect(['Oslo']);
    await ask();
    expect(server.requests[0]?.path).toBe('/v1/chat/completions');
    expect(server.requests[0]?.body).toEqual({
      model: 'tiny',
      messages: [
        { role: 'system', content: 'Answer in JSON.' },
        { role: 'user', content: 'Which city?' },
      ],
      max_tokens: 50,
      temperature: 0.3,
      seed: 7,
      response_format: { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } },
      reasoning_effort: 'none',
      chat_template_kwargs: { enable_thinking: false },
    });
  });

  test('of a completion has none of the chat fields', async () => {
    const { server, ask } = await connect([' Oslo']);
    expect((await ask(completion())).value).toBe('Oslo');
    expect(server.requests[0]?.path).toBe('/v1/completions');
    expect(server.requests[0]?.body).toEqual({
      model: 'tiny',
      prompt: 'The city is',
      max_tokens: 50,
      temperature: 0.3,
      seed: 7,
      stop: ['\n'],
    });
  });
});

describe('a refused parameter', () => {
  test.each([
    ['max_tokens', "Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead."],
    ['temperature', "Unsupported value: 'temperature' does not support 0.3 with this model."],
    ['seed', 'Unknown name "seed": Cannot find field.'],
    ['chat_template_kwargs', 'Unrecognized request argument supplied: chat_template_kwargs'],
  ])('%s alone is changed, and that is remembered', async (field, message) => {
    const { server, ask } = await connect([refusing([field], () => errorResponse(400, message))]);
    await ask();
    await ask(chat('Another city?'));
    const [refused, accepted] = server.requests.map(request => request.body);
    const replacement = field === 'max_tokens' ? { max_completion_tokens: 50 } : {};
    expect(accepted).toEqual({ ...refused, [field]: undefined, ...replacement });
    expect(server.requests).toHaveLength(3);
  });

  test.each<[string, (field: string) => ScriptedResponse]>([
    ['param', param => errorResponse(400, 'Unsupported parameter.', { param })],
    ['a bare string', field => ({ status: 400, body: { error: `unknown field ${field}` } })],
    ['a top-level message', field => ({ status: 400, body: { object: 'error', message: `bad ${field}` } })],
    ['a validation report', field => ({ status: 422, body: { detail: [{ loc: ['body', field] }] } })],
  ])('is found in %s', async (_, complain) => {
    const { ask } = await connect([refusing(['seed', 'temperature', 'reasoning_effort'], complain)]);
    expect((await ask()).value).toBe('Oslo');
  });

  test('is found although its name contains a stand-in key', async () => {
    const server = refusing(['max_tokens'], field => errorResponse(400, `Unsupported parameter: ${field}`));
    expect((await (await connect([server], { apiKey: 'x' })).ask()).value).toBe('Oslo');
  });

  test('stop is applied to the text instead', async () => {
    const { server, ask } = await connect([
      errorResponse(400, "Unsupported parameter: 'stop' is not supported with this model."),
      { text: ' Oslo\nThe country is', finishReason: 'length' },
    ]);
    expect((await ask(completion())).value).toBe('Oslo');
    expect(server.requests[1]?.body).not.toHaveProperty('stop');
  });

  test.each([400, 500])('json_schema gives way to json_object and then to the prompt alone (%i)', async status => {
    const { server, ask } = await connect([
      refusing(['response_format'], () => errorResponse(status, 'This response_format type is unavailable')),
    ]);
    await ask();
    expect(server.requests.map(({ body }) => body.response_format)).toMatchObject([
      { type: 'json_schema' },
      { type: 'json_object' },
      undefined,
    ]);
  });

  test('reasoning_effort goes from none to minimal to low to absent', async () => {
    const { server, ask } = await connect([
      errorResponse(400, 'invalid think value: "none"'),
      errorResponse(400, 'invalid think value: "minimal"'),
      errorResponse(400, '"tiny" does not support thinking'),
      'Oslo',
    ]);
    await ask();
    expect(server.requests.map(({ body }) => body.reasoning_effort)).toEqual(['none', 'minimal', 'low', undefined]);
  });

  test('moves on by one spelling when two calls are refused together', async () => {
    const refusal = () => server.received(2).then(() => errorResponse(400, 'json_schema is not supported'));
    const { server, ask } = await connect([refusal, refusal, 'Oslo']);
    await Promise.all([ask(chat('one')), ask(chat('two'))]);
    expect(server.requests.slice(2).map(({ body }) => body.response_format)).toEqual([
      { type: 'json_object' },
      { type: 'json_object' },
    ]);
  });

  test('is given up on when leaving it out does not help', async () => {
    const { server, ask } = await connect([errorResponse(400, 'bad temperature')]);
    expect(await codeOf(ask())).toBe('model-refused');
    expect(server.requests).toHaveLength(2);
  });

  test('is not assumed when max_tokens is merely too large', async () => {
    const { server, ask } = await connect([errorResponse(400, "'max_tokens' or 'max_completion_tokens' is too large")]);
    expect(await codeOf(ask())).toBe('model-refused');
    expect(server.requests).toHaveLength(1);
  });
});

describe('the text of a reply', () => {
  const json = '{"city":"Oslo"}';

  test.each<[string, ScriptedResponse]>([
    ['after thoughts', `<think>Rome? {"city":"Rome"}</think>\n${json}`],
    ['after thoughts with no opening tag', `Rome?</think>Or not.</think>${json}`],
    ['in a code fence', `Here you are:\n\`\`\`json\n${json}\n\`\`\`\nEnjoy!`],
    ['in a one-line fence', `\`\`\`${json}\`\`\``],
    ['in an unclosed fence', `\`\`\`\n${json}`],
    ['beside reasoning', { text: json, message: { reasoning: '{"city":"Rome"}' } }],
    ['whole in reasoning', { text: '', message: { reasoning: json } }],
    ['whole in reasoning_content', { text: null, message: { reasoning_content: `\`\`\`json\n${json}\n\`\`\`` } }],
    ['in parts', { text: null, message: { content: [{ type: 'thinking' }, { type: 'text', text: json }] } }],
  ])('is found %s', async (_, response) => {
    const { ask } = await connect([response]);
    expect((await ask()).value).toBe(json);
  });

  test('keeps backticks that are part of a value', async () => {
    const { ask } = await connect(['{"code":"```x```"}']);
    expect((await ask()).value).toBe('{"code":"```x```"}');
  });

  test.each<[string, ScriptedResponse]>([
    ['reasoning', { text: '', message: { reasoning: 'The user wants a city.' }, finishReason: 'length' }],
    ['a draft in reasoning_content', { text: null, message: { reasoning_content: `Perhaps ${json}, or` } }],
    ['an unclosed think tag', '<think>The user wants'],
  ])('is never taken from %s', async (_, response) => {
    const { ask } = await connect([response]);
    expect(await failureOf(ask())).toMatchObject({
      code: 'model-empty-reply',
      message: 'the model only thought and gave no answer',
    });
  });

  test('is a failure when it is cut off even with more room', async () => {
    const { server, ask } = await connect([{ text: '{"city":"Os', finishReason: 'length' }]);
    expect(await codeOf(ask())).toBe('model-cut-off-reply');
    expect(server.requests).toHaveLength(2);
  });

  test.each<[string, ScriptedResponse]>([
    ['a cut-off that tells of no thoughts', { text: '{"ci', finishReason: 'length' }],
    ['a refusal to finish', errorResponse(400, 'Could not finish the message because max_tokens was reached.')],
  ])('is asked for again at once, with more room, after %s', async (_, response) => {
    const { server, ask } = await connect([response, 'Oslo']);
    expect((await ask()).value).toBe('Oslo');
    expect(server.requests.map(({ body }) => body.max_tokens)).toEqual([50, 1074]);
  });
});
