// The levels that the tests play. Each function writes one, and returns its path.
"use strict";

const {write} = require("./site.js");

const HALL = "grid: |\n  #########\n  #.......#\n  #E......#\n  #.......#\n  #########\n";
const PICTURE = "builtin:art/wall1.png";

function hall() {
    return write("hall.yaml", `slat: 1\n${HALL}`);
}

/** A shot rings for a minute. */
function echoing() {
    const samples = Buffer.alloc(8000 * 60, 140);
    const head = Buffer.from("RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0" +
        "\x01\0\x08\0data....", "latin1");
    head.writeUInt32LE(36 + samples.length, 4);
    head.writeUInt32LE(samples.length, 40);
    write("echo.wav", Buffer.concat([head, samples]));
    return write("echo.yaml", `slat: 1
weapons: {gun: {sprite: ${PICTURE}, owned: true, attack: {damage: 1, sound: echo.wav}}}
${HALL}`);
}

/** All that the HUD can show, over fog so thick that every other pixel is blue. */
function crowded() {
    const weapon = `{sprite: ${PICTURE}, height: 0.001, owned: true, rounds: 1}`;
    const gift = (key) => `{sprite: ${PICTURE}, pickup: {key: ${key}, score: 12500}}`;
    return write("crowded.yaml", `slat: 1
name: A level with a name that is too long for one line of a phone
message: ${"The garrison ran down long ago, and tonight someone has wound it up. ".repeat(12)}
fog: {colour: "#0000ff", start: 0, end: 0.01}
keys: {gold: "#e8c040", silver: "#c0c0c0"}
weapons: {knife: ${weapon}, pistol: ${weapon}, rifle: ${weapon}}
things: {gold: ${gift("gold")}, silver: ${gift("silver")}}
place: [{thing: gold, at: [1.5, 2.5]}, {thing: silver, at: [1.5, 2.5]}]
${HALL}`);
}

function deadly() {
    return write("deadly.yaml", `slat: 1
player: {health: 1}
things: {guard: {sprite: ${PICTURE}, enemy: {attack: {damage: 99}}}}
place: [{thing: guard, at: [3.5, 2.5], facing: west}]
${HALL}`);
}

/** It is won at once, with a score. */
function scored() {
    return write("scored.yaml", `slat: 1
high_scores: 3
bonus: {finish: 700}
show: {tally: false}
tiles: {x: {exit: true}}
grid: |\n  ####\n  #Ex#\n  ####\n`);
}

const ODD_NAME = "</title><b>@MODULE@ & \"Café\"</b>";

function nearExit() {
    write("second.txt", "222\n2E2\n222\n");
    return write("first.yaml", `slat: 1\nname: ${JSON.stringify(ODD_NAME)}\nnext: second.txt\n` +
        "tiles: {x: {exit: true}}\ngrid: |\n  ####\n  #Ex#\n  ####\n");
}

module.exports = {ODD_NAME, crowded, deadly, echoing, hall, nearExit, scored};
