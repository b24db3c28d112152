// Hears of each save: the server holds a request until it has a newer state.

const RETRY_MS = 1000;

export async function listen(onState, onLost) {
  let version = "";
  let request = null;
  // A hidden tab gives up its connection, as all the tabs of one host share six.
  document.addEventListener("visibilitychange", () => document.hidden && version && request?.abort());
  for (;;) {
    if (document.hidden && version) {
      await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
    }
    request = new AbortController();
    let state;
    try {
      state = await (await fetch(`/state.json?after=${version}`, { signal: request.signal })).json();
    } catch {
      if (request.signal.aborted) continue;
      version = "";
      onLost();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      continue;
    }
    if (state.version === version) continue;
    version = state.version;
    // In a task of its own, so that a fault in drawing one state does not end the listening.
    queueMicrotask(() => onState(state));
  }
}

// Gives the new state, or null if the preview has stopped.
export const readAgain = () => fetch("/reload", { method: "POST" }).then((answer) => answer.json()).catch(() => null);
