// Turns a sound file into samples, a block at a time.
"use strict";
/* global AudioDecoder, EncodedAudioChunk, packetsOf, spells */
/* exported decode */

/**
 * @typedef {object} SoundFile
 * @property {Uint8Array} bytes
 * @property {number} rate That of `length`, which need not be the file's own.
 * @property {number} length In samples of one channel. 0: as many as there are.
 *
 * @typedef {{rate: number, channels: Float32Array[]}} Block
 */

const PACKETS_AT_ONCE = 16;
const WAV_BLOCK = 8192;
const TRIAL_MILLISECONDS = 1000;

/** @type {Record<string, (view: DataView, at: number) => number>} By coding and bytes. */
const PCM_READERS = {
    "1 1": (view, at) => view.getUint8(at) / 128 - 1,
    "1 2": (view, at) => view.getInt16(at, true) / 2 ** 15,
    "1 3": (view, at) => (view.getInt8(at + 2) << 16 | view.getUint16(at, true)) / 2 ** 23,
    "1 4": (view, at) => view.getInt32(at, true) / 2 ** 31,
    "3 4": (view, at) => view.getFloat32(at, true),
    "3 8": (view, at) => view.getFloat64(at, true),
};

/**
 * @param {DataView} view Of a WAV.
 * @param {string} name
 * @returns {number} Where that chunk's bytes start, or 0.
 */
function findChunk(view, name) {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    for (let at = 12; at + 8 <= bytes.length;) {
        if (spells(bytes, at, name)) return at + 8;
        at += 8 + 2 * Math.ceil(view.getUint32(at + 4, true) / 2);
    }
    return 0;
}

/**
 * @param {SoundFile} file
 * @returns {Iterable<Block> | null} Null unless it is a WAV of plain samples.
 */
function wavBlocks({bytes}) {
    const EXTENSIBLE = 0xFFFE;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const format = spells(bytes, 8, "WAVE") && findChunk(view, "fmt ");
    if (!format) return null;
    const [coding, count, frame] = [0, 2, 12].map((at) => view.getUint16(format + at, true));
    const rate = view.getUint32(format + 4, true);
    const width = frame / count;
    const trueCoding = coding === EXTENSIBLE ? view.getUint16(format + 24, true) : coding;
    const read = PCM_READERS[`${trueCoding} ${width}`];
    if (!read) return null;
    return (function* () {
        for (let at = findChunk(view, "data"); at && at < bytes.length; at += WAV_BLOCK * frame) {
            const length = Math.min(Math.floor((bytes.length - at) / frame), WAV_BLOCK);
            const channels = Array.from({length: count}, (_, channel) => new Float32Array(length)
                .map((_, i) => read(view, at + i * frame + channel * width)));
            yield {rate, channels};
        }
    })();
}

/**
 * @param {AudioData} data
 * @returns {Block}
 */
function blockOf(data) {
    const channels = Array.from({length: data.numberOfChannels}, (_, planeIndex) => {
        const samples = new Float32Array(data.numberOfFrames);
        // Firefox answers the first packet of Vorbis with no samples, and will not copy those.
        if (samples.length) data.copyTo(samples, {planeIndex, format: "f32-planar"});
        return samples;
    });
    const rate = data.sampleRate;
    data.close();
    return {rate, channels};
}

/**
 * The decoder is fed only as its blocks are taken. A flush would reset it, so that comes last.
 * @param {Packets} stream
 */
async function* packetBlocks({config, packets}) {
    /** @type {Block[]} */
    const ready = [];
    const decoder = new AudioDecoder({output: (data) => ready.push(blockOf(data)), error() {}});
    try {
        decoder.configure(config);
        let count = 0;
        for (const data of packets) {
            if (!data.length) continue;
            decoder.decode(new EncodedAudioChunk({type: "key", timestamp: 20000 * count, data}));
            if (++count % PACKETS_AT_ONCE) continue;
            do await new Promise((resume) => setTimeout(resume));
            while (decoder.decodeQueueSize);
            yield* ready.splice(0);
        }
        await decoder.flush();
    } catch (error) {
        // As in the window, a damaged file plays as far as it can.
        console.warn(error);
    } finally {
        if (decoder.state !== "closed") decoder.close();
    }
    yield* ready;
}

/** @type {Map<string, Promise<boolean>>} By codec. */
const trials = new Map();

/**
 * Whether AudioDecoder gives anything for a codec. WebKitGTK's claims them all, and never answers.
 * @param {Packets} stream It is used up.
 */
function decodesInParts(stream) {
    const trial = trials.get(stream.config.codec) || new Promise((answer) => {
        const blocks = packetBlocks(stream);
        blocks.next().then(({done}) => blocks.return().then(() => answer(!done)));
        setTimeout(answer, TRIAL_MILLISECONDS, false);
    });
    trials.set(stream.config.codec, trial);
    return trial;
}

/** @type {WeakMap<SoundFile, AudioBuffer>} */
const decodedWhole = new WeakMap();

/**
 * For a browser that cannot decode this kind in parts.
 * @param {SoundFile} file
 * @returns {Promise<Block[]>}
 */
async function wholeBlocks(file) {
    const whole = decodedWhole.get(file) ||
        await new OfflineAudioContext(1, 1, file.rate).decodeAudioData(file.bytes.slice().buffer);
    decodedWhole.set(file, whole);
    const channels =
        Array.from({length: whole.numberOfChannels}, (_, i) => whole.getChannelData(i));
    return [{rate: file.rate, channels}];
}

/**
 * @param {SoundFile} file
 * @returns {Promise<{blocks: Iterable<Block> | AsyncIterable<Block>, skip: number}>}
 */
async function openFile(file) {
    const plain = wavBlocks(file);
    if (plain) return {blocks: plain, skip: 0};
    const stream = "AudioDecoder" in window && packetsOf(file.bytes);
    if (stream && await decodesInParts(stream)) {
        const fresh = /** @type {Packets} */ (packetsOf(file.bytes));
        return {blocks: packetBlocks(fresh), skip: fresh.skip};
    }
    return {blocks: await wholeBlocks(file), skip: 0};
}

/**
 * Gives the file once through, without the padding that an encoder puts at each end. It throws if
 * the browser lacks the format.
 * @param {SoundFile} file
 * @returns {AsyncGenerator<Block>}
 */
async function* decode(file) {
    const {blocks, skip} = await openFile(file);
    let at = -skip;
    for await (const {rate, channels} of blocks) {
        const left = (Math.round(file.length * rate / file.rate) || Infinity) - at;
        if (left <= 0) return;
        const wanted = channels.map((samples) => samples.subarray(Math.max(-at, 0), left));
        at += channels[0].length;
        if (wanted[0].length) yield {rate, channels: wanted};
    }
}
