// The screen that covers the page until the game's first picture: how far the download is, or what went wrong.

const ENGLISH = {
  downloading: "Loading the game…",
  starting: "Starting…",
  noWebAssembly:
    "The game needs WebAssembly, which this browser lacks or has turned off. Update the browser, or try another.",
  noWebGl:
    "The game needs WebGL 2, which this browser lacks or has turned off. " +
    "Turn on graphics acceleration in its settings, or try another browser.",
  downloadFailed: "The game could not be downloaded. Check the connection, and try again.",
  moduleRefused: "This browser cannot run the game, or its download was damaged. Try again, or update the browser.",
  startFailed: "The game could not start. Close other tabs to free some memory, and try again.",
  retry: "Try again",
};

/** @type {typeof ENGLISH} */
const SPANISH = {
  downloading: "Cargando el juego…",
  starting: "Iniciando…",
  noWebAssembly:
    "El juego necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado. Actualízalo o prueba con otro.",
  noWebGl:
    "El juego necesita WebGL 2, y este navegador no lo tiene o lo ha desactivado. " +
    "Activa la aceleración gráfica en sus ajustes o prueba con otro navegador.",
  downloadFailed: "No se pudo descargar el juego. Revisa la conexión y vuelve a intentarlo.",
  moduleRefused:
    "Este navegador no puede ejecutar el juego, o la descarga llegó dañada. Vuelve a intentarlo o actualiza el navegador.",
  startFailed: "El juego no pudo iniciarse. Cierra otras pestañas para liberar memoria y vuelve a intentarlo.",
  retry: "Reintentar",
};

/** @typedef {"noWebAssembly" | "noWebGl" | "downloadFailed" | "moduleRefused" | "startFailed"} Fault */

export class LoadingScreen {
  #screen = element("loading");
  #progress = element("progress");
  #stage = element("stage");
  #retry = element("retry");
  #texts = ENGLISH;
  #hasFailed = false;

  constructor() {
    if (prefersSpanish()) {
      this.#texts = SPANISH;
      document.documentElement.lang = "es";
    }
    element("no-script").remove();
    this.#stage.textContent = this.#texts.downloading;
    this.#progress.hidden = false;
    this.#retry.textContent = this.#texts.retry;
    this.#retry.addEventListener("click", () => location.reload());
  }

  /** @param {number} bytes How much of the module has arrived, counted after it is decompressed. */
  showDownloaded(bytes) {
    this.#progress.setAttribute("value", String(bytes / Number(this.#screen.dataset.moduleBytes)));
  }

  showStarting() {
    if (!this.#hasFailed) {
      this.#stage.textContent = this.#texts.starting;
    }
  }

  /** @param {Fault} fault */
  showFault(fault) {
    this.#hasFailed = true;
    this.#progress.hidden = true;
    this.#stage.setAttribute("role", "alert");
    this.#stage.textContent = this.#texts[fault];
    this.#retry.hidden = false;
  }

  remove() {
    this.#screen.remove();
  }
}

/** Whether Spanish comes before English among the browser's languages. */
function prefersSpanish() {
  const languages = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  return languages.find((language) => language === "en" || language === "es") === "es";
}

/** @param {string} id One that index.html has. */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
