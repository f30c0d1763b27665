// Paths from the project's root, and as a file writes them.

export const BUILT_IN = "builtin:";
export const PICTURE = /\.(png|jpe?g|gif|bmp|tga|xpm)$/i;
export const PNG = /\.png$/i;
export const SOUND = /\.(wav|ogg|oga|opus|flac|mp3|imf|wlf)$/i;
export const FONT = /\.(ttf|otf|ttc)$/i;
export const YAML = /\.ya?ml$/i;
export const TEXT = /\.(ya?ml|txt|csv|json|tm[xj]|ts[xj]|md)$/i;

/** @param {string} path */
export const isBuiltIn = (path) => path.startsWith(BUILT_IN);
/** @param {string} path */
export const baseName = (path) => path.replace(/^builtin:|.*\//g, "");
/** @param {string} path */
export const stemOf = (path) => baseName(path).replace(/\.[^.]*$/, "");
/** @param {string} path With its slash. */
export const folderOf = (path) => path.slice(0, path.length - baseName(path).length);

/**
 * @param {string} text
 * @param {string} key The one that it is the value of.
 */
export function namesFile(text, key) {
    const isProse =
        /^(name|message|say|text|end|subtitle|title|ending|credits|window.name|choices)$/i;
    return !isProse.test(key) && [PICTURE, SOUND, FONT, TEXT].some((kind) => kind.test(text));
}

/**
 * @param {string} holder
 * @param {string} written In that file.
 */
export function resolve(holder, written) {
    if (isBuiltIn(written)) return written;
    const root = isBuiltIn(holder) ? BUILT_IN : "";
    /** @type {string[]} */
    const parts = [];
    for (const part of (folderOf(holder).slice(root.length) + written).split(/[/\\]/)) {
        if (part === ".." && parts.length && parts[parts.length - 1] !== "..") parts.pop();
        else if (part && part !== ".") parts.push(part);
    }
    return root + parts.join("/").normalize();
}

/**
 * @param {string} holder
 * @param {string} path
 * @returns {string} As that file must write it.
 */
export function relative(holder, path) {
    if (isBuiltIn(path)) return path;
    const [from, to] = [holder.split("/"), path.split("/")];
    while (from.length > 1 && to.length > 1 && from[0] === to[0]) {
        from.shift();
        to.shift();
    }
    return "../".repeat(from.length - 1) + to.join("/");
}

/**
 * @param {string} name Any text.
 * @returns {string} One that is safe as the stem of a file's name on any system.
 */
export function plainName(name) {
    return (
        name
            .normalize()
            .toLowerCase()
            .replace(/[^\p{L}\p{N}_]+/gu, "-")
            .slice(0, 60)
            .replace(/^-|-$/g, "") || "untitled"
    );
}

/**
 * @param {Iterable<string>} taken Letter case does not tell names apart on every system.
 * @param {string} stem
 * @param {string} [ending]
 * @param {string} [join]
 */
export function freeName(taken, stem, ending = "", join = "-") {
    const used = new Set([...taken].map((name) => name.toLowerCase()));
    for (let count = 1; ; count++) {
        const name = `${stem}${count > 1 ? join + count : ""}${ending}`;
        if (!used.has(name.toLowerCase())) return name;
    }
}
