// The studio's module means by a project just what the command does.
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import {after, it} from "node:test";
import {Refusal} from "../../studio/core/core.js";
import {fromBuiltIn, fromZip, levelsOf, toZip} from "../../studio/model/project.js";
import {checkReplay, levelsIn} from "../web/browser/replay.js";
import {core, documentOf} from "./support.mjs";

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "slat-studio-"));
after(() => fs.rmSync(scratch, {recursive: true}));
const slat = (...words) => execFileSync("build/slat", words, {stdio: "pipe"});

function write(name, bytes) {
    fs.writeFileSync(path.join(scratch, name), bytes);
    return path.join(scratch, name);
}

const GAMES = {
    "keep.yaml": 3,
    "lighthouse/level.yaml": 4,
    "starter/level.yaml": 1,
    "templates/room/level.yaml": 1,
    "templates/shooter/level.yaml": 1,
    "templates/story/level.yaml": 1,
};

for (const [first, count] of Object.entries(GAMES)) {
    it(`opens ${first}, saves it unchanged, and draws it as the command does`, () => {
        const project = fromBuiltIn(core, `builtin:${first}`);
        const zip = write("game.zip", toZip(core, project));
        const {files} = fromZip(core, fs.readFileSync(zip));
        for (const [name, bytes] of files) {
            const source = name === "level.yaml" ? first : path.join(path.dirname(first), name);
            assert.ok(fs.readFileSync(`levels/${source}`).equals(bytes), name);
        }
        assert.equal(levelsOf(core, project).length, count);
        for (const name of levelsOf(core, project)) {
            assert.deepEqual(core.check(files, name), {errors: [], warnings: []});
            const [level, shot] = [core.loadLevel(files, name), path.join(scratch, "shot.png")];
            const drawn = Buffer.from(
                core.draw(level, {width: 320, height: 200}, level.start).pixels,
            );
            slat("render", `${zip}/${name}`, "--size", "320x200", "-o", shot);
            const right = core.decodePicture(
                new Map([["shot.png", fs.readFileSync(shot)]]),
                "shot.png",
            );
            assert.ok(drawn.equals(Buffer.from(right.pixels)), name);
            core.unload(level);
        }
    });
}

it("exports a page whose whole game has the command's hashes", async () => {
    const {files, first} = fromBuiltIn(core, "builtin:lighthouse/level.yaml");
    const replay = path.join(scratch, "game.replay");
    slat(
        "simulate",
        write("game.zip", core.zip(files)),
        "--script",
        "tests/levels/lighthouse.txt",
        "--record",
        replay,
    );
    const right = JSON.parse(slat("replay", replay, "--json"));
    assert.equal(right.levels.length, 6);
    await checkReplay(Buffer.from(core.page(files, first)).toString(), replay, right);
});

it("reads each format of picture as the command does, and makes a level of a scene", () => {
    const names = ["quarters.jpg", "quarters.bmp", "quarters.xpm", "turning.gif", "quarters.tga"];
    const files = new Map(names.map((name) => [name, fs.readFileSync(`fuzz/seeds/media/${name}`)]));
    const lines = ["NO", "SO", "WE", "EA", "S"].map((key, i) => `${key} ./art/${names[i]}\n`);
    files.set("a.cub", Buffer.from(`${lines.join("")}F 9,9,9\nC 1,2,3\n1111\n1E21\n1111\n`));
    files.set("level.yaml", core.levelFile(files, "a.cub"));
    const zip = write("game.zip", core.zip(files));
    // The second time, the pictures are those that it kept.
    for (let time = 0; time < 2; time++) {
        const page = path.join(scratch, "game.html");
        slat("export", `${zip}/a.cub`, "-o", page);
        assert.deepEqual(
            levelsIn(Buffer.from(core.page(files, "a.cub")).toString()),
            levelsIn(fs.readFileSync(page, "utf8")),
        );
    }
    assert.deepEqual(core.check(files, "level.yaml"), core.check(files, "a.cub"));
});

it("packs fonts and Tiled maps to the command's bytes", () => {
    const levels = [
        ...["cubic.otf", "quadratic.ttf"].map((name) => ({
            "level.yaml": `font: ${name}\nname: HAO\ngrid: E.\n`,
            [name]: fs.readFileSync(`fuzz/seeds/font/${name}`),
        })),
        Object.fromEntries(
            fs
                .readdirSync("levels/starter")
                .filter((name) => !name.endsWith(".yaml"))
                .map((name) => [name, fs.readFileSync(`levels/starter/${name}`)]),
        ),
    ];
    for (const level of levels) {
        const zip = core.zip(documentOf(level).project.files);
        const {files, first} = fromZip(core, zip);
        slat("export", write("game.zip", zip), "-o", path.join(scratch, "game.html"));
        const [own, right] = [
            Buffer.from(core.page(files, first)),
            fs.readFileSync(path.join(scratch, "game.html")),
        ].map((page) => levelsIn(page.toString()));
        assert.ok(own.equals(right), first);
    }
});

it("says what is wrong with a damaged picture, font or sound, and goes on", () => {
    const png = fs.readFileSync("levels/art/door.png");
    const font = Buffer.concat([Buffer.from([0, 1, 0, 0]), png]);
    for (const [key, name, bytes, cause] of [
        ["floor", "a.png", png.subarray(0, 200), /a.png: this PNG is damaged/],
        ["font", "a.ttf", font, /a.ttf: the font is damaged/],
        ["music", "a.ogg", png, /a.ogg: this is not a WAV/],
    ]) {
        for (let i = 0; i < 50; i++) {
            assert.match(
                documentOf({"level.yaml": `${key}: ${name}\ngrid: E.\n`, [name]: bytes}).error,
                cause,
            );
        }
    }
    assert.equal(documentOf({"level.yaml": "floor: a.png\ngrid: E.\n", "a.png": png}).error, "");
});

it("keeps every byte of a picture's faint pixels", () => {
    const picture = {width: 2, height: 1, pixels: Uint8ClampedArray.of(201, 3, 77, 1, 9, 8, 7, 0)};
    const read = core.decodePicture(new Map([["a.png", core.encodePng(picture)]]), "a.png");
    assert.deepEqual(read.pixels, picture.pixels);
});

it("will not save a zip that would start in another level", () => {
    const {project} = documentOf({"first.yaml": "grid: E.\n", "level.yaml": "grid: E.\n"});
    assert.throws(() => toZip(core, project), Refusal);
});
