// An edit changes its own value, and no other byte.
import assert from "node:assert/strict";
import fs from "node:fs";
import {it} from "node:test";
import {Refusal} from "../../studio/core/core.js";
import {keyOf} from "../../studio/model/keys.js";
import {getIn, setIn, swapIn} from "../../studio/model/yaml_edit.js";
import {flowText, mapOf, withValue} from "../../studio/model/yaml_text.js";
import {core, documentOf, randomFrom} from "./support.mjs";

const EDITS = [
    ["a: 1   # why\nb: 2\n", ["a"], "3", "a: 3   # why\nb: 2\n"],
    ["a:\nb: 2\n", ["a"], "3", "a: 3\nb: 2\n"],
    ["a: # why\nb: 2\n", ["a"], "3", "a: 3 # why\nb: 2\n"],
    ["top: 1", ["next"], "#fff", 'top: 1\nnext: "#fff"'],
    [
        "top: 1\n\n# Map\ngrid: |\n  ..\n",
        ["light"],
        "1",
        "top: 1\nlight: 1\n\n# Map\ngrid: |\n  ..\n",
    ],
    ["grid: |\n  ..\n", ["light"], "1", "light: 1\ngrid: |\n  ..\n"],
    ["# Empty\n", ["light"], "1", "# Empty\nlight: 1\n"],
    ["Tiles: {a: 1}\n", ["tiles", "b"], "2", 'Tiles: {a: 1, "b": 2}\n'],
    ["t: {a: 1, b: 2, c: 3}\n", ["t", "b"], undefined, "t: {a: 1, c: 3}\n"],
    ["t: {a: 1, b: 2}\n", ["t", "b"], undefined, "t: {a: 1}\n"],
    ["t:\n  a: 1\nu: 2\n", ["t", "a"], undefined, "t: {}\nu: 2\n"],
    ["t:\n- a: 1\n  b: 2\n", ["t", 0, "a"], undefined, "t:\n- b: 2\n"],
    [
        "t:\n  # One\n  - 1\n  # Two\n  - 2 # b\n",
        ["t", 0],
        undefined,
        "t:\n  # One\n  # Two\n  - 2 # b\n",
    ],
    ["t:\n    - 1 # a\n", ["t", 1], "2", "t:\n    - 1 # a\n    - 2\n"],
    ["t: # why\n  - 1\n", ["t"], "2", "t: # why\n  2\n"],
    ["a: &x {r: 1}\nb: *x\n", ["b", "r"], "2", 'a: &x {r: 1}\nb: {"r": 2}\n'],
    ["a: &x 1\nb: *x\n", ["a"], "2", "a: &x 2\nb: *x\n"],
    ["say: >-\n  Long\n  text\nb: 1\n", ["say"], "No, it: isn't", 'say: "No, it: isn\'t"\nb: 1\n'],
    ["say: >- # why\n  Long\nb: 1\n", ["say"], "Hi", "say: Hi # why\nb: 1\n"],
];

for (const [before, path, value, after] of EDITS) {
    it(`sets ${path} in ${JSON.stringify(before)}`, () =>
        assert.equal(setIn(before, path, value), after));
}

it("swaps items with their comments", () => {
    assert.equal(
        swapIn("t:\n  - a: 1 # one\n    b: 2\n  - c # two\n", ["t"], 0),
        "t:\n  - c # two\n  - a: 1 # one\n    b: 2\n",
    );
    assert.equal(swapIn("t: [{a: 1}, b]\n", ["t"], 0), "t: [b, {a: 1}]\n");
});

it("refuses a text that it cannot read", () => {
    assert.throws(() => setIn("a: [1\n", ["a"], "2"), Refusal);
});

const AWKWARD = [
    "",
    " ",
    "a b",
    "#",
    "- x",
    "a: b",
    "a #b",
    "[",
    "{x}",
    "a, b",
    "null",
    "~",
    "*x",
    "&x",
    "!x",
    "|",
    ">",
    "'",
    '"',
    "\\",
    "a\nb",
    "\t",
    "é😀",
    "\u0085\u2028\uFEFF",
    "%",
    "@",
    "`",
    "a:",
    "?",
    "-",
    "---",
    "1e3",
    "x ",
];

it("writes any text so that the loader reads the same", () => {
    for (const text of AWKWARD) {
        const document = documentOf({"level.yaml": "words: {}\ngrid: |\n  E.\n"});
        document.edit((draft) => [draft.set(["name"], text), draft.set(["credits"], [text, text])]);
        const {root} = document.level;
        assert.equal(keyOf(core, root, "name").text, text);
        assert.deepEqual(
            keyOf(core, root, "credits").list.map((line) => line.text),
            [text, text],
        );
        document.close();
    }
});

function* pathsIn(value, path = []) {
    if (path.length) yield [path, value];
    if (typeof value === "string") return;
    for (const [step, item] of value.entries()) yield* pathsIn(item, [...path, step]);
}

it("makes random edits, and keeps all else and each comment outside them", () => {
    const texts = ["starter/level.yaml", "lighthouse/story.yaml", "templates/story/level.yaml"].map(
        (name) => fs.readFileSync(`levels/${name}`, "utf8"),
    );
    const random = randomFrom(1);
    const pick = (list) => list[random(list.length)];
    const valueOf = (depth) =>
        !depth || random(3) === 0
            ? pick(AWKWARD)
            : random(2)
              ? Array.from({length: random(5)}, () => valueOf(depth - 1))
              : mapOf({
                    [pick(AWKWARD)]: valueOf(depth - 1),
                    a_rather_long_name_for_a_key: valueOf(depth - 1),
                });
    for (let round = 0; round < 15; round++) {
        let text = pick(texts);
        for (let step = 0; step < 20; step++) {
            const whole = getIn(text, []);
            const [at, old] = pick([...pathsIn(whole)].filter(([[key]]) => key !== "grid"));
            const adds = typeof old !== "string" && random(2);
            const path = adds ? [...at, Array.isArray(old) ? old.length : `new${step}`] : at;
            const value = adds || random(3) ? valueOf(3) : undefined;
            const changed = setIn(text, path, value);
            const what = `${JSON.stringify([path, value && flowText(value)])} in\n${text}`;
            assert.equal(
                flowText(getIn(changed, [])),
                flowText(withValue(whole, path, value)),
                what,
            );
            const comments = (each) =>
                each.match(/(^| )# [A-Za-z].*/gm)?.map((line) => line.trim());
            if (adds || (value !== undefined && typeof old === "string")) {
                assert.deepEqual(comments(changed), comments(text), what);
            }
            text = changed;
        }
    }
});
