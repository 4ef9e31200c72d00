// The connection to this page's seat. Addresses are relative, so each carries the seat's token.

const RETRY_MILLISECONDS = 2000;

/** The server answered, and said why it would not. */
class Refusal extends Error {}

/** @param {string} address @param {object} [body] */
export async function call(address, body) {
  const response = await fetch(address, body && { method: "POST", body: JSON.stringify(body) });
  if (!response.ok) throw new Refusal(await response.text());
  return response.json();
}

/** @param {number} milliseconds */
const rest = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** Waits for the server to go and come back. It asks for a file, which opens no game. */
async function serverReturns() {
  for (let gone = false; ;) {
    const answered = await fetch("link.js", { method: "HEAD" }).catch(() => null);
    if (answered && gone) return true;
    gone ||= !answered;
    await rest(RETRY_MILLISECONDS);
  }
}

export class Link {
  #serial = -1;
  #next = 0;
  #number = 0;
  #ended = false;
  #lasting = false;
  #onState;

  /** Every event that the seat still remembers. @type {GameEvent[]} */
  log = [];

  /** @param {(state: State) => void} onState Called whenever the game has changed. */
  constructor(onState) {
    this.#onState = onState;
  }

  /** Answers may overtake each other, so an old state is dropped. @param {State} state */
  #take(state) {
    const ending = state.ended && !this.#ended;
    if (state.serial <= this.#serial && !ending) return;
    const fresh = state.log.slice(Math.max(0, state.log.length - (state.next - this.#next)));
    const all = [...this.log, ...fresh];
    this.log = all.slice(Math.max(0, all.length - (state.next - state.first)));
    this.#serial = state.serial;
    this.#next = state.next;
    this.#number = state.reply?.number ?? 0;
    this.#ended = state.ended;
    this.#lasting = state.lasting;
    this.#onState(state);
  }

  /**
   * Follows the game until it ends; or, at an address that lasts, from one run to the next.
   * @param {(connected: boolean, refusal?: string) => void} onConnection
   */
  async follow(onConnection) {
    while (!this.#ended || (this.#lasting && (await serverReturns()))) {
      const [known, asked] = [this.#serial, Date.now()];
      const state = await call(`state?serial=${known}&from=${this.#next}`).catch((error) =>
        onConnection(false, error instanceof Refusal ? error.message : undefined),
      );
      if (state) onConnection(true);
      if (state) this.#take(state);

      // A crowded server sends waiting pages away early.
      if (this.#serial === known) await rest(asked + RETRY_MILLISECONDS - Date.now());
    }
  }

  /**
   * @param {string} line
   * @param {boolean} pinned Whether to refuse it if the game has moved on since it was drawn.
   * @returns {Promise<Answer>}
   */
  async send(line, pinned) {
    const body = { line, number: pinned ? this.#number : 0, from: this.#next };
    /** @type {State | null} */
    const state = await call("line", body).catch(() => null);
    if (state) this.#take(state);
    const message = "The game did not answer. Is it still running?";
    return state?.answer ?? { ok: false, error: { message }, events: [] };
  }

  /** @param {string} line @returns {Promise<string[]>} */
  complete(line) {
    return call("complete", { line }).catch(() => []);
  }

  interrupt() {
    return call("interrupt", {}).catch(() => null);
  }
}
