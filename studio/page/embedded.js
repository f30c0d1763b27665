// Bytes that a page holds in base 64.

/** @param {string} text */
export function fromBase64(text) {
    const letters = atob(text);
    return new Uint8Array(letters.length).map((_, i) => letters.charCodeAt(i));
}

/** @param {string} id */
export function embeddedText(id) {
    return document.getElementById(id)?.textContent ?? "";
}

/**
 * @param {string} id An element that holds deflated bytes.
 * @returns {Response}
 */
export function unpack(id) {
    const stream = /** @type {ReadableStream} */ (new Response(fromBase64(embeddedText(id))).body);
    return new Response(stream.pipeThrough(new DecompressionStream("deflate")));
}
