// @ts-nocheck
// Calls the server. A job answers with lines of JSON: its progress, then a result or an error.

/** What the server reports: `kind` and `message`, and for a mistake in a text its `place` and `reason`; and any `output` before it. */
export class Failure extends Error {
  constructor(error) {
    super(error.message);
    Object.assign(this, error);
  }
}

const unreachable = () =>
  new Failure({ kind: 'offline', message: 'The server does not answer. Is `whowins serve` still running?' });

export async function fetchGames() {
  return (await (await fetch('api/games')).json()).games;
}

/** Resolves to the job's result. Aborting the signal closes the request, which cancels the job. */
export async function call(route, fields, signal, onProgress = () => {}) {
  let output;
  try {
    const response = await fetch(`api/${route}`, { method: 'POST', body: new URLSearchParams(fields), signal });
    for await (const line of lines(response.body)) {
      signal.throwIfAborted();
      const { progress, result, error } = JSON.parse(line);
      if (error) throw new Failure({ ...error, output });
      if (result) return result;
      ({ output } = progress);
      onProgress(progress);
    }
  } catch (failure) {
    if (failure instanceof Failure || signal.aborted) throw failure;
  }
  throw unreachable();
}

async function* lines(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const pieces = chunk.value.split('\n');
    pieces[0] = rest + pieces[0];
    rest = pieces.pop();
    yield* pieces;
  }
}
