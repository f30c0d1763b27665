// The page's half of the WebAssembly module that core.h describes. It needs no browser.

/**
 * @typedef {Map<string, Uint8Array>} Files By their paths from the project's root.
 * @typedef {{x: number, y: number, angle: number}} Pose In cells, and degrees from east to south.
 *
 * @typedef {object} Key One that a level file may have.
 * @property {string} name
 * @property {string} type
 * @property {"one" | "byName" | "list"} many
 * @property {string} usual Its default, in Markdown, as is its help.
 * @property {string} help
 * @property {number} low
 * @property {number} high
 * @property {string} [words]
 * @property {Key[]} [keys]
 *
 * @typedef {object} Schema
 * @property {Key[]} level
 * @property {Key[]} sheet
 * @property {Key[][]} actions
 * @property {{mapSide: number, pictureSide: number, files: number, bytes: number}} limits
 *
 * @typedef {object} Written A key of the level or of a file that it includes.
 * @property {string} key
 * @property {string} file
 * @property {number} line
 * @property {string} [text]
 * @property {Written[]} [list]
 * @property {Written[]} [map]
 *
 * @typedef {object} Tile
 * @property {"floor" | "wall" | "door" | "pushwall" | "thin"} kind
 * @property {number} wall The address of a texture, or 0; as is the next.
 * @property {number} floor
 * @property {boolean} eastWest
 * @property {number} floorHeight
 * @property {number} ceilingHeight
 * @property {number} light
 * @property {number} thing The index of its kind, or -1.
 * @property {number} tag From 1, or 0.
 * @property {boolean} glows
 * @property {boolean} exits
 * @property {boolean} blocks
 * @property {boolean} eventful
 * @property {number[]} aims The tags that its events act on.
 *
 * @typedef {{name: string, sprite: number, tag: number, acts: boolean, glows: boolean,
 *     aims: number[]}} Kind
 * @typedef {Pose & {kind: number, tag: number}} Thing
 * @typedef {{name: string, tile: number, start: boolean}} GridSymbol
 * @typedef {{symbols: GridSymbol[], cells: Uint32Array, separator: string, margin: boolean}} Grid
 *
 * @typedef {object} Level
 * @property {string} path
 * @property {number} address
 * @property {number} width
 * @property {number} height
 * @property {Pose} start
 * @property {Written} [root]
 * @property {Grid} [grid]
 * @property {Uint16Array} cells Indices of `tiles`.
 * @property {Tile[]} tiles
 * @property {[string, number][]} namedTiles
 * @property {Kind[]} kinds
 * @property {Thing[]} things Those of `place` come first.
 * @property {string[]} tags
 * @property {string[]} keys
 * @property {string[]} variables
 *
 * @typedef {{width: number, height: number, frames: number, views: number,
 *     pixels: Uint8ClampedArray<ArrayBuffer>}} Picture
 */

/** An error whose message is meant for the user. */
export class Refusal extends Error {}

const LONGJMP = new Error("longjmp");
const ENOSYS = 52;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {number} cells */
const fixed = (cells) => Math.round(cells * 65536);
/** @param {number} degrees */
const binaryAngle = (degrees) => Math.round((degrees / 360) * 2 ** 32) | 0;

/**
 * @param {Uint8Array<ArrayBuffer>[]} given
 * @returns {Picture}
 */
function pictureOf([shape, rows]) {
    const [width, height, frames, views] = new Uint32Array(shape.buffer);
    return {width, height, frames, views, pixels: new Uint8ClampedArray(rows.buffer)};
}

export class Core {
    constructor() {
        /** @type {Record<string, any>} */
        this.wasm = {};
        /** @type {Files} */
        this.files = new Map();
        /** @type {Uint8Array<ArrayBuffer>[]} */
        this.given = [];
        /** @type {Uint8Array[]} */
        this.printed = [];
        /** @type {WeakMap<Uint8Array, string>} */
        this.texts = new WeakMap();
        /** @type {Files} */
        this.builtInFiles = new Map();
        /** @type {Map<string, boolean>} */
        this.sameKeys = new Map();
        /** @type {(path: string, files: Files) => number} As decoders.c asks. */
        this.soundLength = () => 0;
        /** @type {Schema} */
        this.schema = /** @type {any} */ (null);
        /** @type {string[]} */
        this.builtIn = [];
    }

    /** @param {BufferSource} module */
    static async load(module) {
        const core = new Core();
        core.start((await WebAssembly.instantiate(module, core.imports())).instance);
        return core;
    }

    /** @param {WebAssembly.Instance} instance */
    start(instance) {
        this.wasm = instance.exports;
        this.wasm._initialize();
        this.schema = JSON.parse(decoder.decode(this.call("schema")[0]));
        this.builtIn = JSON.parse(decoder.decode(this.call("listBuiltIn")[0]));
    }

    /**
     * @param {number} address
     * @param {number} [size]
     */
    bytesAt(address, size) {
        return new Uint8Array(
            /** @type {ArrayBuffer} */ (this.wasm.memory.buffer),
            address >>> 0,
            size,
        );
    }

    /** @param {number} address */
    textAt(address) {
        const rest = this.bytesAt(address);
        return decoder.decode(rest.subarray(0, rest.indexOf(0))).normalize();
    }

    /** @returns {DataView} */
    get words() {
        return new DataView(this.wasm.memory.buffer);
    }

    /**
     * @param {Uint8Array} bytes
     * @returns {number} The address of a copy, with a zero after it.
     */
    put(bytes) {
        const address = this.wasm.allocate(bytes.length);
        if (!address) throw new Refusal("There is not enough memory for this project.");
        this.bytesAt(address, bytes.length + 1)
            .fill(0, bytes.length)
            .set(bytes);
        return address;
    }

    imports() {
        /** @type {(bytes: Uint8Array | undefined, size: number) => number} */
        const answer = (bytes, size) => {
            const address = bytes ? this.put(bytes) : 0;
            this.words.setUint32(size, bytes?.length ?? 0, true);
            return address;
        };
        /** @type {Record<string, (one: number, other: number) => unknown>} */
        const imports = {
            give: (address, size) => this.given.push(this.bytesAt(address, size).slice()),
            readFile: (path, size) => answer(this.files.get(this.textAt(path)), size),
            listFolder: (path, size) => answer(this.namesIn(this.textAt(path)), size),
            soundLength: (path) => this.soundLength(this.textAt(path), this.files),
            longjmp: () => {
                throw LONGJMP;
            },
            attempt: (job) => {
                try {
                    return this.wasm.decode(job);
                } catch (error) {
                    if (error === LONGJMP) return 0;
                    throw error;
                }
            },
        };
        return {studio: imports, wasi_snapshot_preview1: this.system()};
    }

    /** @param {string} folder */
    namesIn(folder) {
        const start = /^\.?$/.test(folder) ? "" : `${folder}/`;
        const inside = [...this.files.keys()]
            .filter((path) => path.startsWith(start))
            .map((path) => path.slice(start.length));
        const names = inside.filter((name) => !name.includes("/")).map((name) => `${name}\0`);
        return inside.length ? encoder.encode(names.join("")) : undefined;
    }

    /** The little of WASI that is used: messages, and the seeds of hash tables. */
    system() {
        /** @type {Record<string, (...values: number[]) => number>} */
        const calls = {
            fd_write: (_, pieces, count, written) => {
                let total = 0;
                for (let at = pieces; at < pieces + 8 * count; at += 8) {
                    const [address, size] = [0, 4].map((i) => this.words.getUint32(at + i, true));
                    this.printed.push(this.bytesAt(address, size).slice());
                    total += size;
                }
                this.words.setUint32(written, total, true);
                return 0;
            },
            random_get: (address, size) => {
                const bytes = this.bytesAt(address, size);
                bytes.set(bytes.map(() => Math.random() * 256));
                return 0;
            },
            environ_sizes_get: (count, size) => {
                for (const address of [count, size]) this.words.setUint32(address, 0, true);
                return 0;
            },
            clock_time_get: () => 0,
            fd_prestat_get: () => 8, // EBADF: there are no folders.
        };
        return new Proxy(calls, {get: (_, name) => calls[String(name)] ?? (() => ENOSYS)});
    }

    /**
     * @param {string} name
     * @param {Files} files
     * @param {(number | string | Uint8Array)[]} values
     */
    run(name, files, values) {
        Object.assign(this, {files, given: [], printed: []});
        const passed = values.map((value) =>
            typeof value === "number"
                ? value
                : this.put(typeof value === "string" ? encoder.encode(value) : value),
        );
        /** @type {number} */
        const result = this.wasm[name](...passed);
        passed.forEach((address, i) => typeof values[i] === "number" || this.wasm.release(address));
        const lines = this.printed
            .map((piece) => decoder.decode(piece, {stream: true}))
            .join("")
            .split("\n")
            .filter(Boolean)
            .map((line) => line.replace(/^slat: /, ""));
        const warnings = lines.filter((line) => line.startsWith("warning: "));
        const errors = lines.filter((line) => !warnings.includes(line));
        return {
            result,
            given: this.given.splice(0),
            errors,
            warnings: warnings.map((line) => line.slice("warning: ".length)),
        };
    }

    /**
     * @param {string} name
     * @param {Files} files
     * @param {...(number | string | Uint8Array)} values
     */
    call(name, files = new Map(), ...values) {
        const {given, errors} = this.run(name, files, values);
        if (errors.length) throw new Refusal(errors.join("\n"));
        return given;
    }

    /**
     * @param {Files} files
     * @param {string} path
     * @returns {Level} It goes to `unload`.
     */
    loadLevel(files, path) {
        const {result, given, errors} = this.run("load", files, [path]);
        if (!result) throw new Refusal(errors.join("\n"));
        const level = JSON.parse(decoder.decode(given.pop()));
        if (level.grid) level.grid.cells = new Uint32Array(given[1].buffer);
        return {...level, path, address: result, cells: new Uint16Array(given[0].buffer)};
    }

    /** @param {Level | null} level */
    unload(level) {
        if (level) this.wasm.unload(level.address);
    }

    /**
     * @param {Files} files
     * @param {string} path
     */
    check(files, path) {
        const {errors, warnings} = this.run("check", files, [path]);
        return {errors, warnings};
    }

    /**
     * The results last until the module is next called.
     * @param {Level} level
     * @param {{width: number, height: number}} size
     * @param {Pose & {shear?: number}} eye
     * @param {number} chosen The id of what to mark, as slat/render.h has them; or 0.
     */
    draw(level, {width, height}, {x, y, angle, shear = 0}, chosen = 0) {
        const address =
            this.wasm.draw(
                level.address,
                width,
                height,
                fixed(x),
                fixed(y),
                binaryAngle(angle),
                fixed(shear),
                chosen,
            ) >>> 0;
        /** @type {ArrayBuffer} */
        const buffer = this.wasm.memory.buffer;
        const count = width * height;
        return address
            ? {
                  pixels: new Uint8ClampedArray(buffer, address, 4 * count),
                  ids: new Uint32Array(buffer, address + 4 * count, count),
              }
            : null;
    }

    /**
     * @param {Files} files
     * @param {string} path It may be a built-in one.
     */
    bytesOf(files, path) {
        const known = files.get(path) ?? this.builtInFiles.get(path);
        if (known) return known;
        const [bytes] = this.call("read", files, path, 0);
        if (this.builtIn.includes(path)) this.builtInFiles.set(path, bytes);
        return bytes;
    }

    /**
     * @param {Files} files
     * @param {string} path
     * @returns {string} As the loader sees it, whatever its encoding and line ends.
     */
    textOf(files, path) {
        const bytes = this.bytesOf(files, path);
        const text = this.texts.get(bytes) ?? decoder.decode(this.call("read", files, path, 1)[0]);
        this.texts.set(bytes, text);
        return text;
    }

    /**
     * @param {string} typed
     * @param {string} known
     */
    sameKey(typed, known) {
        const pair = `${known}\0${typed}`;
        const same =
            this.sameKeys.get(pair) ??
            Boolean(this.run("sameKey", this.files, [typed, known]).result);
        this.sameKeys.set(pair, same);
        return same;
    }

    /**
     * @param {Files} files
     * @param {string} path The first level.
     * @param {{from?: Pose, sources?: Uint8Array}} options
     */
    page(files, path, {from = {x: -1, y: 0, angle: 0}, sources = new Uint8Array()} = {}) {
        return this.call(
            "page",
            files,
            path,
            fixed(from.x),
            fixed(from.y),
            binaryAngle(from.angle),
            sources,
            sources.length,
        )[0];
    }

    /** @param {Files} files */
    zip(files) {
        return this.call("zip", files, [...files.keys()].sort().join("\0"), files.size)[0];
    }

    /**
     * @param {Uint8Array} bytes
     * @param {string} name For messages. It ends in ".zip".
     */
    unzip(bytes, name) {
        const [first, ...rest] = this.call("unzip", new Map([[name.normalize(), bytes]]), name);
        /** @type {Files} */
        const files = new Map();
        for (let i = 0; i < rest.length; i += 2) files.set(decoder.decode(rest[i]), rest[i + 1]);
        return {files, first: decoder.decode(first)};
    }

    /**
     * @param {Files} files
     * @param {string} path
     * @returns {Uint8Array} A zip of the game that starts there.
     */
    gather(files, path) {
        return this.call("gather", files, path)[0];
    }

    /**
     * @param {Files} files
     * @param {string} path A grid, a program, a cub3D scene or a picture.
     * @returns {Uint8Array} A level file to stand beside it.
     */
    levelFile(files, path) {
        return this.call("levelFile", files, path)[0];
    }

    /**
     * @param {number} texture
     * @param {number} side
     */
    thumbnail(texture, side) {
        return pictureOf(this.call("thumbnail", this.files, texture, side));
    }

    /**
     * @param {Files} files
     * @param {string} path
     * @param {{frames: number, views: number, columns: number}} layout
     */
    cut(files, path, {frames, views, columns}) {
        return pictureOf(this.call("cut", files, path, frames, views, columns));
    }

    /**
     * @param {Files} files
     * @param {string} path
     */
    decodePicture(files, path) {
        this.bytesOf(files, path); // To the loader, a missing picture is only a warning.
        return pictureOf(this.call("decodePicture", files, path));
    }

    /** @param {{width: number, height: number, pixels: Uint8ClampedArray}} picture */
    encodePng({width, height, pixels}) {
        return this.call("encodePng", this.files, new Uint8Array(pixels), width, height)[0];
    }
}
