// Exports levels, and serves their pages to this machine with the probe in them.
"use strict";

const {execFileSync} = require("node:child_process");
const {once} = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const os = require("node:os");
const path = require("node:path");

const PROBE = `<script>${fs.readFileSync(path.join(__dirname, "probe.js"))}</script>`;
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "slat-web-"));
/** @type {Map<string, string>} */
const pages = new Map();
/** @type {Map<string, string>} */
const made = new Map();

const server = http.createServer((request, response) => {
    response.writeHead(pages.has(request.url) ? 200 : 404, {"Content-Type": "text/html"});
    response.end(pages.get(request.url));
});

function openSite() {
    return once(server.listen(0, "127.0.0.1"), "listening");
}

function closeSite() {
    server.close();
    // A browser's helpers may still be writing as they end.
    return fs.promises.rm(scratch, {recursive: true, maxRetries: 10});
}

/**
 * @param {string} name
 * @param {string | Buffer} content
 * @returns {string} Its path.
 */
function write(name, content) {
    fs.writeFileSync(path.join(scratch, name), content);
    return path.join(scratch, name);
}

/**
 * @param {string} [level] The built-in campaign, if there is none.
 * @returns {string} The page.
 */
function exported(level = "") {
    if (!made.has(level)) {
        const file = path.join(scratch, "game.html");
        execFileSync("build/slat", ["export", ...level ? [level] : [], "-o", file]);
        made.set(level, fs.readFileSync(file, "utf8"));
    }
    return made.get(level);
}

/** @param {string} page */
function withProbe(page) {
    return page.replace("</head>", () => `${PROBE}</head>`);
}

/**
 * @param {string} page
 * @param {(page: string) => string} prepare
 * @returns {string} Its address.
 */
function publish(page, prepare = withProbe) {
    const name = `/${pages.size}.html`;
    pages.set(name, prepare(page));
    return `http://127.0.0.1:${server.address().port}${name}`;
}

module.exports = {closeSite, exported, openSite, publish, scratch, withProbe, write};
