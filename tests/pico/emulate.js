// emulate.js UF2 KEYS OUTPUT: runs a Pico with its screen and keys in rp2040js.
// KEYS is words such as up+fire*4, each for so many frames. OUTPUT.pico gets the frames as the
// screen was sent them, and OUTPUT.polls what each poll found, for desktop.c to play again.
"use strict";
const assert = require("node:assert/strict");
const fs = require("node:fs");
const {ConsoleLogger, GPIOPinState, LogLevel, Simulator} = require("rp2040js");

const KEY_PINS = {
    up: 2, down: 18, left: 16, right: 20, fire: 15, use: 17, sidestep: 19, weapon: 21
};
const [PIN_DATA, PIN_SELECT, PIN_RESET, PIN_BACKLIGHT] = [8, 9, 12, 13];
const FRAME_BYTES = 240 * 240 * 2;
const MOST_CYCLES_A_FRAME = 100e6;

/** Fills the flash, and starts the second stage as the boot ROM does, if its checksum is right. */
function boot(mcu, uf2) {
    for (let at = 0; at < uf2.length; at += 512) {
        const word = (index) => uf2.readUInt32LE(at + 4 * index);
        assert.deepEqual([0, 1, 2, 4, 5, 6, 7, 127].map(word),
            [0x0A324655, 0x9E5D5157, 0x2000, 256, at / 512, uf2.length / 512, 0xE48BFF56,
                0x0AB16F30]);
        mcu.flash.set(uf2.subarray(at + 32, at + 288), word(3) - 0x10000000);
    }
    let crc = -1;
    for (const byte of mcu.flash.subarray(0, 252)) {
        crc ^= byte << 24;
        for (let bit = 0; bit < 8; bit++) crc = crc << 1 ^ (crc < 0 ? 0x04C11DB7 : 0);
    }
    assert.equal(mcu.flashView.getInt32(252, true), crc);
    mcu.sram.set(mcu.flash.subarray(0, 256), 0x41F00);
    mcu.core.SP = mcu.core.PC = 0x20041F00;
}

/** An ST7789, which takes pixels only once it has been set up to show them. */
function attachScreen(mcu, pixels) {
    const spi = mcu.spi[1], settings = new Map();
    const high = (pin) => mcu.gpio[pin].value === GPIOPinState.High;
    let command = 0, written = 0;
    spi.onTransmit = (byte) => {
        if (!high(PIN_DATA)) {
            assert(high(PIN_RESET) && !high(PIN_SELECT) && spi.enabled);
            settings.set(command = byte, []);
            written = 0;
        } else if (command !== 0x2C) {
            settings.get(command).push(byte);
        } else if (pixels.count === 0) {
            assert.deepEqual([0x11, 0x3A, 0x2A, 0x2B, 0x29].map((each) => settings.get(each)),
                [[], [0x55], [0, 0, 0, 239], [0, 0, 0, 239], []]);
            assert(high(PIN_BACKLIGHT));
            assert.deepEqual([mcu.clkSys, spi.clockFrequency], [125e6, 62.5e6]);
        }
        if (command === 0x2C && high(PIN_DATA)) {
            assert.equal(written++, pixels.count % FRAME_BYTES, "a write is not one whole frame");
            pixels.bytes[pixels.count++] = byte;
        }
        spi.completeTransmit(0);
    };
}

/** Sets the pins just before each poll reads them, and notes the time that it reads next. */
function attachKeys(mcu, frames, polls) {
    const [readPins, timer] = [mcu.sio.readUint32.bind(mcu.sio), mcu.peripherals[0x40054]];
    const readTimer = timer.readUint32.bind(timer);
    let keys = null;
    mcu.sio.readUint32 = (offset) => {
        if (offset === 4) {
            const held = frames[polls.length - 1] ?? [];
            keys = 0;
            Object.entries(KEY_PINS).forEach(([name, pin], index) => {
                mcu.gpio[pin].setInputValue(mcu.gpio[pin].pullupEnabled && !held.includes(name));
                keys |= held.includes(name) << index;
            });
        }
        return readPins(offset);
    };
    timer.readUint32 = (offset) => {
        const time = readTimer(offset);
        if (keys !== null) polls.push({keys, time, cycles: mcu.core.cycles});
        keys = null;
        return time;
    };
}

const [uf2, script, output] = process.argv.slice(2);
const frames = script.split(" ").flatMap((word) => {
    const [keys, count = 1] = word.split("*");
    return Array(Number(count)).fill(keys.split("+"));
});
const {rp2040: mcu, clock} = new Simulator();
const pixels = {bytes: Buffer.alloc(frames.length * FRAME_BYTES), count: 0}, polls = [];
mcu.logger = new ConsoleLogger(LogLevel.Error, true);
mcu.onBreak = () => assert.fail("the program stopped");
boot(mcu, fs.readFileSync(uf2));
attachScreen(mcu, pixels);
attachKeys(mcu, frames, polls);
let lowest = Infinity;
while (pixels.count < pixels.bytes.length) {
    for (let i = 0; i < 1000; i++) {
        clock.tick(8 * mcu.core.executeInstruction());
        lowest = Math.min(lowest, mcu.core.SP);
    }
    assert(mcu.core.cycles < MOST_CYCLES_A_FRAME * (polls.length + 1), "the program hangs");
}
fs.writeFileSync(`${output}.pico`, pixels.bytes);
fs.writeFileSync(`${output}.polls`, polls.slice(0, frames.length)
    .map((poll) => `${poll.keys} ${poll.time}\n`).join(""));
const cycles = polls.slice(2).map((poll, i) => poll.cycles - polls[i + 1].cycles)
    .sort((a, b) => a - b);
console.log(`${output}: a frame takes ${cycles[0]} to ${cycles.at(-1)} cycles, and on average`,
    `${Math.round(cycles.reduce((sum, each) => sum + each, 0) / cycles.length)};`,
    `the stack is ${mcu.flashView.getUint32(256, true) - lowest}`);
