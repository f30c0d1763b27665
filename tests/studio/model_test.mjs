// The edits that the tools and forms make.
import assert from "node:assert/strict";
import {it} from "node:test";
import {Refusal} from "../../studio/core/core.js";
import {addTileLike, paint, paintRoom, removeTile, setMeasure} from "../../studio/model/cells.js";
import {Document} from "../../studio/model/document.js";
import {rowOf} from "../../studio/model/grid_text.js";
import {namesOf, tileAt, tilesOf} from "../../studio/model/keys.js";
import {addLevel, removeLevel} from "../../studio/model/levels.js";
import {Library} from "../../studio/model/library.js";
import {linksOf} from "../../studio/model/links.js";
import {fromBuiltIn, fromZip, levelsOf, toZip, withText} from "../../studio/model/project.js";
import {copyRegion, pasteRegion} from "../../studio/model/clips.js";
import {clearRegion, moveRegion, resizeMap} from "../../studio/model/regions.js";
import {boxBetween, floodFill, line} from "../../studio/model/shapes.js";
import {addThing, moveStart, moveThing, placed, removeThings} from "../../studio/model/things.js";
import {core, documentOf, randomFrom, textOf} from "./support.mjs";

const library = new Library(core);
const rowsOf = ({level}) => Array.from({length: level.height}, (_, y) => rowOf(level, y).join(""));
const emptyRoom = () => new Document(core, fromBuiltIn(core, "builtin:templates/room/level.yaml"));

/** Three rows in each way that a level may write them, and a part before and after an edit. */
const GRIDS = {
    "a block": ["grid: |  # North\n    ####\n\n    #E.#\n    ####\n# End\n", "#E.#", "#ED#"],
    "CRLF and a mark": ["\uFEFFgrid: |\r\n  ####\r\n  #E.#\r\n  ####\r\n", "#E.#", "#ED#"],
    "spaces for floor": ["grid: |\n  ####\n  #E #\n  ####\n", "#E #", "#ED#"],
    commas: ["grid: |\n  #, #, #, #\n  #,E,.,#\n  #, #, #, #\n", "E,.", "E,D"],
    "a list": ['grid:\n  - "####" # Top\n  - "#E.#" # Middle\n  - "####"\n', "#E.#", "#ED#"],
    "lists of cells": ["grid:\n  - [1,1,1,1]\n  - [1, E, 0, 1]\n  - [1,1,1,1]\n", "E, 0", "E, D"],
};

for (const [name, [text, before, after]] of Object.entries(GRIDS)) {
    it(`paints and resizes a grid with ${name}`, () => {
        const document = documentOf({"level.yaml": text});
        document.edit((draft) => paint(draft, [{x: 2, y: 1}], "D"));
        assert.equal(textOf(document), text.replace(before, after));
        const rows = rowsOf(document);
        document.edit((draft) => resizeMap(draft, {x: -1, y: 0, width: 5, height: 4}, "#"));
        assert.deepEqual(rowsOf(document), [...rows.map((row) => `#${row}`), "#####"]);
    });
}

it("keeps a start that is painted over, and moves one that is in the grid", () => {
    const document = documentOf({"level.yaml": "grid: |\n  ####\n  #S.#\n  ####\n"});
    document.edit((draft) => paint(draft, [{x: 1, y: 1}], "."));
    assert.deepEqual(document.level.start, {x: 1.5, y: 1.5, angle: 90});
    document.undo();
    document.edit((draft) => moveStart(draft, {x: 2.5, y: 1.5, angle: 180}));
    assert.equal(
        textOf(document),
        "start: {at: [2.5, 1.5], facing: west}\ngrid: |\n  ####\n  #..#\n  ####\n",
    );
});

it("makes one tile for each height, and goes back to the plain one", () => {
    const document = emptyRoom();
    const [rows, count] = [rowsOf(document), tilesOf(document.level).size];
    const cells = [
        {x: 5, y: 7},
        {x: 6, y: 7},
    ];
    for (const cell of cells)
        document.edit((draft) => setMeasure(draft, [cell], "floor_height", 0.25));
    assert.equal(tilesOf(document.level).size, count + 1);
    const {floorHeight, ceilingHeight} = tileAt(document.level, cells[1]);
    assert.deepEqual([floorHeight, ceilingHeight], [0.25, 1.25]);
    document.edit((draft) => setMeasure(draft, cells, "floor_height", 0));
    document.edit((draft) => setMeasure(draft, cells, "ceiling_height", 1));
    assert.deepEqual(rowsOf(document), rows);
});

it("moves every point with the map, and drops the things that are cut off", () => {
    const level = (
        start,
        jump,
        things,
        grid,
    ) => `start: [${start}, 0.5]\nhud: [{text: Hi, at: [1, 1]}]
on_start: [{teleport: [${jump}, 0.5]}]\nthings: {a: {}}\nplace: [${things}]\ngrid: |\n  ${grid}\n`;
    const document = documentOf({
        "level.yaml": level(
            1.5,
            2.5,
            "{thing: a, at: [0.5, 0.5]}, {thing: a, at: [3.5, 0.5]}",
            "....",
        ),
    });
    document.edit((draft) => resizeMap(draft, {x: 1, y: 0, width: 4, height: 1}, "#"));
    assert.equal(textOf(document), level(0.5, 1.5, "{thing: a, at: [2.5, 0.5]}", "...#"));
    assert.throws(
        () => document.edit((draft) => resizeMap(draft, {x: 1, y: 0, width: 3, height: 1}, "#")),
        /start/,
    );
    assert.throws(
        () => document.edit((draft) => resizeMap(draft, {x: 0, y: 0, width: 4097, height: 1}, "#")),
        /4096/,
    );
});

it("changes a key in the file that has it, and overrides one that is built in", () => {
    const document = documentOf({
        "level.yaml": "include: parts/game.yaml\ngrid: |\n  E.\n",
        "parts/game.yaml": "include: builtin:rules.yaml\nfloor: a.png # Mine\n",
    });
    document.edit((draft) => draft.set(["floor"], "art/b.png"));
    document.edit((draft) => draft.set(["title", "text"], "Mine"));
    document.edit((draft) => draft.set(["things", "bones", "width"], "2"));
    assert.equal(
        textOf(document, "parts/game.yaml"),
        "include: builtin:rules.yaml\nfloor: ../art/b.png # Mine\ntitle:\n  text: Mine\n",
    );
    assert.match(
        textOf(document),
        /^things:\n {2}bones: {sprite: builtin:art\/bones.png, width: 2, height: 0.25}$/m,
    );
    assert.throws(
        () => document.edit((draft) => draft.set(["things", "pine"], undefined)),
        /built in/,
    );
});

it("refuses an edit that the loader refuses, in its words", () => {
    const document = emptyRoom();
    const {project, level} = document;
    assert.throws(
        () => document.edit((draft) => draft.set(["light"], "7")),
        /^Error: 'light'.* 0 to 1/,
    );
    assert.ok(
        document.project === project && document.level === level && !document.history.done.length,
    );
});

it("keeps the last good level while the text has a mistake", () => {
    const document = emptyRoom();
    document.replace(
        withText(core, document.project, "level.yaml", "name: A\nlight: x\ngrid: E\n"),
    );
    assert.match(document.error, /^level.yaml:2:8: /);
    assert.equal(document.level.width, 20);
    assert.throws(() => document.edit((draft) => paint(draft, [{x: 0, y: 0}], ".")), Refusal);
    document.undo();
    assert.equal(document.error, "");
});

it("can add all that the library has to an empty room", () => {
    const document = emptyRoom();
    const add = (change) => {
        document.edit(change);
        const {warnings} = core.check(document.project.files, "level.yaml");
        assert.deepEqual(
            warnings.filter((each) => !/nowhere in the map/.test(each)),
            [],
        );
        document.undo();
    };
    for (const [name] of library.offeredTiles) add((draft) => library.addTile(draft, name));
    for (const section of ["things", "weapons"]) {
        for (const name of namesOf(core, library.level, section))
            add((draft) => library.add(draft, section, name));
    }
});

it("gives each lever a gate of its own, with a line to it", () => {
    const document = emptyRoom();
    for (const y of [6, 9]) {
        const [lever, gate] = document.edit((draft) => library.addTile(draft, "Lever and gate"));
        document.edit((draft) => paint(draft, [{x: 3, y}], lever));
        document.edit((draft) => paint(draft, [{x: 10, y}], gate));
    }
    assert.deepEqual(
        linksOf(document.level),
        [6.5, 9.5].map((y) => [
            {x: 3.5, y},
            {x: 10.5, y},
        ]),
    );
});

it("adds a level that the last leads to, and names the first so that a zip finds it", () => {
    const document = documentOf({
        "cave.yaml":
            "name: Cave\nvars: {a: 1} # Mine\ntiles: {x: {wall: '#fff'}}\ngrid: |\n  xEx\n",
    });
    document.edit((draft) => addLevel(draft, "Level"));
    const again = fromZip(core, toZip(core, document.project));
    assert.deepEqual(levelsOf(core, again), ["level.yaml", "level-2.yaml"]);
    assert.match(textOf(document, "level.yaml"), /^next: level-2.yaml$/m);
    assert.equal(rowsOf(document)[8], "xxxx......xxxxxxxxxx");
    assert.match(textOf(document, "game.yaml"), /^vars: {a: 1} # Mine$/m);
    assert.doesNotMatch(textOf(document) + textOf(document, "level.yaml"), /vars/);
    assert.deepEqual(document.level.variables, ["a"]);
});

const ROWS = "grid: |\n  #####\n  #E..#\n  #####\n";

it("reads and keeps the letters of a file in UTF-16", () => {
    const text = `name: Café 日本😀\n${ROWS}`;
    const document = documentOf({"level.yaml": Buffer.from(`\uFEFF${text}`, "utf16le")});
    document.edit((draft) => paint(draft, [{x: 3, y: 1}], "D"));
    assert.equal(textOf(document), text.replace("..#", ".D#"));
});

it("writes only the cells that were meant, or refuses", () => {
    const painted = (text, symbol) => {
        const document = documentOf({"level.yaml": text});
        document.edit((draft) => paint(draft, [{x: 2, y: 0}], symbol));
        return rowsOf(document);
    };
    assert.deepEqual(painted("grid: |\n  1 1 1 1\n  1 E 0 1\n", "#"), ["11#1", "1E01"]);
    assert.deepEqual(painted('grid:\n  - &w "####"\n  - "#E.#"\n  - *w\n', "D"), [
        "##D#",
        "#E.#",
        "####",
    ]);
    assert.throws(() => painted(`tiles: {"10": {}}\n${ROWS}`, "10"), /more than you asked/);
    const document = documentOf({
        "level.yaml": `things: {a: {}}\nplace: [{thing: a, at: &p [2.5, 1.5]}, {thing: a, at: *p}]\n${ROWS}`,
    });
    assert.throws(
        () => document.edit((draft) => moveThing(draft, 0, {x: 3.5, y: 1.5, angle: 0})),
        /more than/,
    );
});

it("keeps what is merged in, comments on the start and rows, and prose that ends as a path", () => {
    const document = documentOf({
        "a/level.yaml": `tiles:\n  a: &a {glow: {colour: "#ff0000", radius: 5}}\n  b: {<<: *a}
start:\n  at: [1.5, 0.5] # Here\nnotes: {at: [3, 4]}\ngrid:\n  - "...." # Top\n  - "...."\n`,
    });
    document.edit((draft) => draft.set(["tiles", "b", "glow", "radius"], "2"));
    document.edit((draft) => draft.set(["message"], "Look at map.png"));
    document.edit((draft) => moveStart(draft, {x: 2.5, y: 0.5, angle: 0}));
    document.edit((draft) => resizeMap(draft, {x: -1, y: 0, width: 5, height: 2}, "."));
    for (const part of [
        'b: {<<: *a, glow: {colour: "#ff0000", radius: 2}}',
        "message: Look at map.png",
        "at: [3.5, 0.5] # Here",
        "notes: {at: [3, 4]}",
        "# Top\ngrid: |",
    ])
        assert.ok(textOf(document).includes(part), part);
});

it("sets the light of cells that no tile defines, and of a start that has keys of its own", () => {
    const document = documentOf({
        "level.yaml":
            'tiles: {"@": {start: west, floor_height: 0.25}}\ngrid: |\n  #####\n  @.0D.\n  #####\n',
    });
    const cells = line({x: 0, y: 1}, {x: 3, y: 1});
    document.edit((draft) => setMeasure(draft, cells, "light", 0.5));
    assert.deepEqual(
        cells
            .map((cell) => tileAt(document.level, cell))
            .map(({kind, light, floorHeight}) => `${kind} ${light} ${floorHeight}`),
        ["floor 0.5 0.25", "floor 0.5 0", "floor 0.5 0", "door 0.5 0"],
    );
    assert.deepEqual(document.level.start, {x: 0.5, y: 1.5, angle: 180});
});

it("pastes tiles and things into a level where their symbols mean something else", () => {
    const document = emptyRoom();
    document.edit((draft) => addLevel(draft, "Two"));
    const [lever] = document.edit((draft) => library.addTile(draft, "Lever and gate"));
    document.edit((draft) => paint(draft, [{x: 3, y: 7}], lever));
    document.edit((draft) =>
        addThing(draft, library.add(draft, "things", "sentry"), {x: 4.5, y: 7.5, angle: 0}),
    );
    const clip = document.edit((draft) => copyRegion(draft, {x: 3, y: 7, width: 2, height: 1}));
    document.replace({...document.project, current: "level.yaml"});
    document.edit((draft) => library.addTile(draft, "Lever and gate"));
    document.edit((draft) => draft.set(["tiles", lever], new Map()));
    document.edit((draft) => pasteRegion(draft, clip, {x: 3, y: 9}));
    const {level} = document;
    assert.deepEqual(
        [tileAt(level, {x: 3, y: 9}).eventful, level.kinds[level.things[0].kind].name],
        [true, "sentry"],
    );

    document.replace({...document.project, current: "two.yaml"});
    document.edit(removeLevel);
    assert.doesNotMatch(textOf(document), /next/);
});

it("copies all that an enemy may leave", () => {
    const document = documentOf({
        "level.yaml":
            "things: {husk: {}, clip: {}, ghost: {enemy: {drops_instead: clip}},\n" +
            "  boss: {enemy: {drops: ghost, remains: husk}}}\n" +
            "tiles: {B: {thing: boss}}\ngrid: EB\n",
    });
    const clip = document.edit((draft) => copyRegion(draft, {x: 1, y: 0, width: 1, height: 1}));
    assert.deepEqual([...clip.entries.things.keys()].sort(), ["boss", "clip", "ghost", "husk"]);
});

it("will not take from a shared file what another level needs", () => {
    const document = new Document(core, fromBuiltIn(core, "builtin:keep.yaml"));
    const remove = (name) => document.edit((draft) => draft.set(["things", name], undefined));
    assert.throws(() => remove("castellan"), /The level .* still needs this/);
});

it("opens a game at the level that level.yaml stands in for", () => {
    const {project} = documentOf({
        "a.yaml": `next: b.yaml\n${ROWS}`,
        "b.yaml": `include: a.yaml\nnext: b.yaml\n`,
    });
    const opened = fromZip(core, core.gather(project.files, "a.yaml"));
    assert.deepEqual([opened.first, opened.current], ["level.yaml", "a.yaml"]);
});

/** An edit of each kind, at random places. */
function randomEdit(document, random) {
    const {level} = document;
    const pick = (list) => list[random(list.length)];
    const cell = () => ({x: random(level.width), y: random(level.height)});
    const pose = () => ({
        x: random(level.width) + 0.5,
        y: random(level.height) + 0.25,
        angle: random(360),
    });
    const symbol = () => pick([...tilesOf(level).keys()]);
    const box = boxBetween(cell(), cell());
    const count = placed({core, level}).length;
    return pick([
        (draft) => paint(draft, line(cell(), cell()), symbol()),
        (draft) => paint(draft, floodFill(level.grid.cells, level.width, cell()), symbol()),
        (draft) => paintRoom(draft, box, symbol(), symbol()),
        (draft) =>
            setMeasure(draft, line(cell(), cell()), pick(["floor_height", "light"]), random(5) / 8),
        (draft) => addThing(draft, pick(level.kinds).name, pose()),
        (draft) => count && moveThing(draft, random(count), pose()),
        (draft) => removeThings(draft, () => !random(9)),
        (draft) => moveStart(draft, pose()),
        (draft) => moveRegion(draft, box, {x: -random(box.x + 1), y: -random(box.y + 1)}),
        (draft) =>
            pasteRegion(draft, copyRegion(draft, {...box, width: Math.min(box.width, 6)}), cell()),
        (draft) => clearRegion(draft, box),
        (draft) =>
            resizeMap(
                draft,
                {x: 1 - random(3), y: 1 - random(3), width: level.width + 1, height: level.height},
                symbol(),
            ),
        (draft) => addTileLike(draft, symbol()),
        (draft) => removeTile(draft, symbol()),
        (draft) => library.add(draft, "things", pick(library.level.kinds).name),
        (draft) => draft.set(["message"], pick(["a: b", undefined, "é"])),
        (draft) => draft.set(["player", "health"], `${random(3) * 50}`),
        (draft) => addLevel(draft, "More"),
    ]);
}

const ODD =
    "# Mine\r\nmy_own_key: [1, 2]   # Unknown\r\nthings:\r\n    a: {solid: true}\r\nGrid: |\r\n  #####\r\n  #N..#\r\n  #####";

for (const [seed, start] of [
    "starter",
    "templates/shooter",
    "templates/story",
    "lighthouse",
    "",
].entries()) {
    it(`undoes random edits of ${start || "an odd level"} byte for byte, and redoes them`, () => {
        const document = start
            ? new Document(core, fromBuiltIn(core, `builtin:${start}/level.yaml`))
            : documentOf({"level.yaml": ODD});
        const random = randomFrom(seed);
        const snapshot = () => [
            rowsOf(document),
            [...document.project.files]
                .filter(([path]) => path.endsWith(".yaml"))
                .map(([path, bytes]) => [path, Buffer.from(bytes).toString("hex")]),
        ];
        const states = [snapshot()];
        for (let step = 0; step < 60; step++) {
            try {
                document.edit(randomEdit(document, random));
            } catch (error) {
                assert.ok(error instanceof Refusal, error);
                assert.doesNotMatch(error.message, /Text pane/);
            }
            if (document.history.done.length === states.length) states.push(snapshot());
            assert.deepEqual(snapshot(), states.at(-1));
        }
        assert.ok(states.length > 30, `only ${states.length} edits were made`);
        if (!start)
            assert.match(
                textOf(document, "level.yaml"),
                /^# Mine\r\nmy_own_key: \[1, 2] {3}# Unknown\r\n/,
            );
        for (const state of states.slice(0, -1).reverse()) {
            document.undo();
            assert.deepEqual(snapshot(), state);
        }
        for (const state of states.slice(1)) {
            document.redo();
            assert.deepEqual(snapshot(), state);
        }
        document.close();
    });
}
