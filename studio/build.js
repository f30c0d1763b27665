// build.js MODULE OUTPUT.c NAME=LICENCE...: makes the studio's one page, as C and as studio.html.
import {buildSync} from "esbuild";
import fs from "node:fs";
import path from "node:path";
import {fileURLToPath} from "node:url";
import {deflateSync} from "node:zlib";

const MOST_BYTES = 4000000;
const here = path.dirname(fileURLToPath(import.meta.url));
const [module, output, ...licenceFiles] = process.argv.slice(2);

/** @param {string} name */
function bundle(name) {
    return buildSync({
        absWorkingDir: here,
        entryPoints: [name],
        bundle: true,
        minify: true,
        write: false,
        metafile: true,
        legalComments: "none",
        target: "es2020",
    });
}

/**
 * @param {string[]} inputs The files of the bundle.
 * @returns {string} The notices of the libraries in the page.
 */
function licencesOf(inputs) {
    const packages = new Set(
        inputs.flatMap((input) => input.match(/(?<=^node_modules\/)(@[^/]+\/)?[^/]+/g) || []),
    );
    return [
        ["Slat", path.join(here, "../LICENSE")],
        ...licenceFiles.map((each) => each.split(/=(.*)/)),
        ...[...packages].map((name) => [name, path.join(here, "node_modules", name, "LICENSE")]),
    ]
        .map(([name, file]) => `${name}\n\n${fs.readFileSync(file, "utf8").trim()}`)
        .join("\n\n\n");
}

/** @param {string | Buffer} content */
function packed(content) {
    return deflateSync(content, {level: 9}).toString("base64");
}

const script = bundle("page/main.jsx");
/** @type {Record<string, string>} */
const parts = {
    STYLE: bundle("page/style/page.css").outputFiles[0].text,
    MODULE: packed(fs.readFileSync(module)),
    LICENCES: packed(licencesOf(Object.keys(script.metafile.inputs))),
    SCRIPT: script.outputFiles[0].text.replace(/<!--/g, "\\x3C!--"),
};
const page = fs
    .readFileSync(path.join(here, "page/page.html"), "utf8")
    .replace(/@(STYLE|MODULE|LICENCES|SCRIPT)@/g, (_, name) => parts[name]);
if (Buffer.byteLength(page) > MOST_BYTES) throw new Error(`The page is over ${MOST_BYTES} bytes.`);

fs.writeFileSync(path.join(path.dirname(output), "studio.html"), page.replace("@PROJECT@", ""));
const literal = Buffer.from(page)
    .toString("latin1")
    .replace(
        /[^ -~]|["\\?]/g,
        (letter) => `\\${letter.charCodeAt(0).toString(8).padStart(3, "0")}`,
    );
fs.writeFileSync(
    output,
    '#include "export/web_parts.h"\n\n' +
        `const char studio_page[] = "${literal}";\nconst char studio_lacks[] = "";\n`,
);
