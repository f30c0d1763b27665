// Starts the studio.
import {render} from "preact";
import {Core} from "../core/core.js";
import {unpack} from "./embedded.js";
import {Layout} from "./layout.jsx";
import {listenForDrops, resume} from "./opening.js";
import {listenForShortcuts} from "./shortcuts.js";
import {Studio} from "./studio.js";

async function start() {
    const module = await unpack("module").arrayBuffer();
    if (!WebAssembly.validate(module)) throw new Error("it has no WebAssembly with SIMD");
    const root = /** @type {HTMLElement} */ (document.getElementById("studio"));
    const studio = new Studio(await Core.load(module), () =>
        render(<Layout studio={studio} />, root),
    );
    await resume(studio);
    listenForShortcuts(studio);
    listenForDrops(studio);
    // For the browser's console, and the tests.
    Object.assign(window, {studio});
}

const notice = /** @type {HTMLElement} */ (document.getElementById("loading"));
start().then(
    () => notice.remove(),
    (error) => {
        notice.textContent =
            `The studio cannot start in this browser: ${error.message}. ` +
            "It needs Chrome 102, Firefox 113 or Safari 16.4, or a later one.";
    },
);
