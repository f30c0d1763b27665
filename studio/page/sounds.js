// The browser's decoders, for hearing a sound and for the length that the packer asks for.

/** As core/decoders.c has it. */
const MEASURED_RATE = 48000;

/** @param {Uint8Array} bytes */
const decode = (bytes) =>
    new OfflineAudioContext(1, 1, MEASURED_RATE).decodeAudioData(
        /** @type {ArrayBuffer} */ (bytes.slice().buffer),
    );

export class Sounds {
    /**
     * @param {import("../core/core.js").Core} core
     * @param {() => void} foundDamage
     */
    constructor(core, foundDamage) {
        this.core = core;
        this.foundDamage = foundDamage;
        /** @type {WeakMap<Uint8Array, number>} */
        this.lengths = new WeakMap();
        /** @type {Map<string, import("../core/core.js").Files>} Those that are not yet known. */
        this.wanted = new Map();
        /** @type {AudioContext | null} */
        this.context = null;
        /** @type {AudioBufferSourceNode | null} */
        this.playing = null;
        core.soundLength = (path, files) => {
            const bytes = files.get(path) ?? core.builtInFiles.get(path);
            const length = bytes && this.lengths.get(bytes);
            if (length === undefined) this.wanted.set(path, files);
            return length ?? 0;
        };
    }

    /** @returns {Promise<boolean>} Whether there were any that the loader had asked for in vain. */
    async measured() {
        const wanted = [...this.wanted];
        this.wanted.clear();
        for (const [path, files] of wanted) {
            const bytes = this.core.bytesOf(files, path);
            const length = await decode(bytes).then(
                (sound) => sound.length,
                () => -1,
            );
            this.lengths.set(bytes, length);
            if (length < 0) this.foundDamage();
        }
        return wanted.length > 0;
    }

    stop() {
        this.playing?.stop();
        this.playing = null;
    }

    /**
     * Or stops it, if a sound is playing.
     * @param {Uint8Array} bytes
     */
    async toggle(bytes) {
        if (this.playing) return this.stop();
        this.context = this.context ?? new AudioContext();
        const source = new AudioBufferSourceNode(this.context, {buffer: await decode(bytes)});
        source.onended = () => this.playing === source && this.stop();
        this.stop();
        source.connect(this.context.destination);
        source.start();
        this.playing = source;
    }
}
