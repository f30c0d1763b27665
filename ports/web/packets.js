// Takes a sound file apart into the packets that a browser's AudioDecoder asks for.
"use strict";
/* exported packetsOf, spells */

/**
 * @typedef {object} Packets
 * @property {AudioDecoderConfig} config
 * @property {Iterable<Uint8Array>} packets
 * @property {number} skip Samples that the encoder put before the first.
 */

/**
 * @param {Uint8Array} bytes
 * @param {number} at
 * @param {string} text
 */
function spells(bytes, at, text) {
    return [...text].every((letter, i) => bytes[at + i] === letter.charCodeAt(0));
}

/** @param {ArrayLike<number>[]} parts */
function joined(parts) {
    const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
    let at = 0;
    for (const part of parts) {
        whole.set(part, at);
        at += part.length;
    }
    return whole;
}

/**
 * Those of the first stream (RFC 3533). A packet ends with a segment of under 255 bytes.
 * @param {Uint8Array} file
 * @returns {Generator<Uint8Array>}
 */
function* oggPackets(file) {
    const serial = String.fromCharCode(...file.subarray(14, 18));
    const segments = [];
    for (let at = 0; spells(file, at, "OggS");) {
        const isOurs = spells(file, at + 14, serial);
        const sizes = file.subarray(at + 27, at + 27 + file[at + 26]);
        at += 27 + sizes.length;
        for (const size of sizes) {
            if (isOurs) segments.push(file.subarray(at, at + size));
            at += size;
            if (isOurs && size < 255) yield joined(segments.splice(0));
        }
    }
}

/**
 * @param {Uint8Array} file
 * @returns {Packets | null}
 */
function fromOgg(file) {
    const packets = oggPackets(file);
    const [head, comments] = [packets.next().value, packets.next().value];
    if (spells(head, 0, "OpusHead")) {
        // Browsers differ over the pre-skip, so they are told of none.
        const skip = head[10] | head[11] << 8;
        const description = head.fill(0, 10, 12);
        const config = {codec: "opus", sampleRate: 48000, numberOfChannels: head[9], description};
        return {config, packets, skip};
    }
    if (!spells(head, 1, "vorbis")) return null;
    /** @param {Uint8Array} part */
    const lacing = ({length}) => [...Array(Math.floor(length / 255)).fill(255), length % 255];
    const description =
        joined([[2], lacing(head), lacing(comments), head, comments, packets.next().value]);
    const sampleRate = head[12] | head[13] << 8 | head[14] << 16;
    const config = {codec: "vorbis", sampleRate, numberOfChannels: head[11], description};
    return {config, packets, skip: 0};
}

/**
 * A frame does not give its length (RFC 9639). It ends where its CRC-16 comes out right and a
 * header like the first follows.
 * @param {Uint8Array} frames
 */
function* flacFrames(frames) {
    const table = Uint16Array.from({length: 256}, (_, byte) => {
        let crc = byte << 8;
        for (let bit = 0; bit < 8; bit++) crc = crc << 1 ^ (crc & 0x8000 ? 0x8005 : 0);
        return crc;
    });
    let start = 0;
    for (let at = 0, crc = 0; at < frames.length;) {
        crc = (crc << 8 ^ table[crc >> 8 ^ frames[at++]]) & 0xFFFF;
        if (crc || frames[at] !== 0xFF || frames[at + 1] !== frames[1]) continue;
        if ((frames[at + 2] ^ frames[2] | frames[at + 3] ^ frames[3]) & 15) continue;
        yield frames.subarray(start, at);
        start = at;
    }
    yield frames.subarray(start);
}

/**
 * @param {Uint8Array} file
 * @returns {Packets}
 */
function fromFlac(file) {
    const LAST_BLOCK = 0x80;
    let at = 4;
    for (let last = false; !last && at < file.length;) {
        last = file[at] >= LAST_BLOCK;
        at += 4 + (file[at + 1] << 16 | file[at + 2] << 8 | file[at + 3]);
    }
    const description = file.slice(0, 42).fill(LAST_BLOCK, 4, 5);
    const numberOfChannels = (file[20] >> 1 & 7) + 1;
    const sampleRate = file[18] << 12 | file[19] << 4 | file[20] >> 4;
    const config = {codec: "flac", sampleRate, numberOfChannels, description};
    return {config, packets: flacFrames(file.subarray(at)), skip: 0};
}

/** Kilobits a second in layer III, for MPEG-2 and for MPEG-1. */
const BIT_RATES = [
    [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
    [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
];

/**
 * @param {Uint8Array} frames
 * @param {number} sampleRate
 */
function* mp3Frames(frames, sampleRate) {
    for (let at = 0; frames[at] === 0xFF && (frames[at + 1] & 0xE6) === 0xE2;) {
        const version = frames[at + 1] >> 3 & 1;
        const bitRate = BIT_RATES[version][frames[at + 2] >> 4];
        const padding = frames[at + 2] >> 1 & 1;
        const size = Math.floor((72000 << version) * bitRate / sampleRate) + padding;
        if (!size || at + size > frames.length) return;
        yield frames.subarray(at, at + size);
        at += size;
    }
}

/**
 * A first frame that says Xing or Info holds no sound, and may give the encoder's delay.
 * @param {Uint8Array} frames
 * @returns {Packets | null}
 */
function fromMp3(frames) {
    const DECODER_DELAY = 529;
    // MPEG-2 halves the rates of MPEG-1, and MPEG-2.5 quarters them.
    const sampleRate = [44100, 48000, 32000][frames[2] >> 2 & 3] / [4, 0, 2, 1][frames[1] >> 3 & 3];
    const first = mp3Frames(frames, sampleRate).next().value;
    if (!first) return null;
    const config = {codec: "mp3", sampleRate, numberOfChannels: first[3] >> 6 === 3 ? 1 : 2};
    const tag = [13, 21, 36].find((at) => spells(first, at, "Xing") || spells(first, at, "Info"));
    if (!tag) return {config, packets: mp3Frames(frames, sampleRate), skip: 0};
    const encoder = [4, 4, 100, 4].reduce(
        (at, size, bit) => at + (first[tag + 7] >> bit & 1) * size, tag + 8);
    const skip = (first[encoder + 21] << 4 | first[encoder + 22] >> 4) + DECODER_DELAY;
    return {config, packets: mp3Frames(frames.subarray(first.length), sampleRate), skip};
}

/**
 * @param {Uint8Array} file
 * @returns {Packets | null} Null for a kind that is not known here.
 */
function packetsOf(file) {
    while (spells(file, 0, "ID3")) {
        file = file.subarray(10 + file.subarray(6, 10).reduce((size, byte) => size * 128 + byte));
    }
    if (spells(file, 0, "OggS")) return fromOgg(file);
    return spells(file, 0, "fLaC") ? fromFlac(file) : fromMp3(file);
}
