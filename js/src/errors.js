// The one kind of error that the package gives, and the checks on a caller's arguments.

export class ItziError extends Error {
  /**
   * @param {string} code
   * @param {string} message For a player, in Italian.
   * @param {string} detail For a programmer.
   */
  constructor(code, message, detail) {
    super(message);
    this.name = "ItziError";
    this.code = code;
    this.detail = detail;
  }
}

/** @param {string} detail */
export function badRequest(detail) {
  return new ItziError("bad_request", "Non capisco questa richiesta.", detail);
}

/** @param {string} detail */
export function closed(detail) {
  return new ItziError("closed", "L'arbitro si è fermato: ricarica la pagina.", detail);
}

/** @param {string} detail */
export function downloadFailed(detail) {
  return new ItziError("download_failed", "Non riesco a scaricare l'arbitro: controlla la rete e riprova.", detail);
}

/** @param {string} detail */
export function startFailed(detail) {
  return new ItziError("start_failed", "L'arbitro non parte: riprova, o aggiorna il browser.", detail);
}

/**
 * An error and its cause in one line, as in "TypeError: Failed to fetch".
 * @param {unknown} error
 */
export function described(error) {
  return error instanceof ItziError ? error.detail : String(error);
}
