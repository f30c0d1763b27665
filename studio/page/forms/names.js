// What a control offers to choose from.
import {namesOf, tilesOf} from "../../model/keys.js";
import {FONT, SOUND, baseName, isBuiltIn} from "../../model/paths.js";
import {levelName, levelsOf} from "../../model/project.js";
import {describeTile} from "../panes/palette.jsx";

/**
 * @typedef {import("../studio.js").Studio} Studio
 * @typedef {(string | [string, string])[]} Options
 */

const COMPASS = [
    "north",
    "north-east",
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
];

/**
 * @param {Studio} studio
 * @param {RegExp} kind
 * @returns {[string, string][]} The project's first.
 */
function filesOf({core, project}, kind) {
    return [...[...project.files.keys()].sort(), ...core.builtIn]
        .filter((path) => kind.test(path))
        .map((path) => [path, isBuiltIn(path) ? `${baseName(path)} (built in)` : path]);
}

/**
 * @param {Studio} studio
 * @param {Pick<import("../../core/core.js").Key, "type" | "words">} key
 * @returns {{options: Options, other?: string} | null} `other` labels the choice of typing one.
 */
export function choicesOf(studio, {type, words = ""}) {
    const {core, level, project} = studio;
    if (!level) return null;
    /** @param {string} section */
    const named = (section) => ({options: namesOf(core, level, section)});
    const sounds = () => filesOf(studio, SOUND);
    /** @param {string} path */
    const isMusic = (path) => path.includes("/music/");
    switch (type) {
        case "word":
            return {options: words.split(" ")};
        case "exit":
            return {
                options: [
                    ["false", "No"],
                    ["true", "Yes"],
                    ["secret", "Yes, the secret one"],
                    ["end", "Yes, and the game is won"],
                ],
            };
        case "direction":
            return {options: COMPASS, other: "Degrees…"};
        case "tag":
            return {options: level.tags, other: "New tag…"};
        case "target":
            return {options: ["self", ...level.tags], other: "A point, as [x, y]…"};
        case "key":
            return {options: level.keys, other: "New key…"};
        case "thing":
            return named("things");
        case "weapon":
            return named("weapons");
        case "ammoKind":
            return named("ammo_kinds");
        case "script":
            return named("scripts");
        case "tile":
            return {
                options: [...tilesOf(level).keys()].map((name) => [
                    name,
                    describeTile({core, level}, name),
                ]),
            };
        case "level":
            return {
                options: levelsOf(core, project).map((path) => [
                    path,
                    levelName(core, project, path),
                ]),
            };
        case "sound":
            return {options: sounds().filter(([path]) => !isBuiltIn(path) || !isMusic(path))};
        case "music":
            return {
                options: [
                    ...sounds().filter(([path]) => !isBuiltIn(path) || isMusic(path)),
                    "none",
                ],
            };
        case "font":
            return {options: filesOf(studio, FONT)};
        default:
            return null;
    }
}

/**
 * @param {Studio} studio
 * @returns {string[]} What an expression can be made of.
 */
export function termsOf({level}) {
    return [
        ...(level?.variables ?? []),
        "health",
        "ammo",
        "score",
        ...(level?.keys.map((key) => `has(${key})`) ?? []),
        ...(level?.tags.map((tag) => `count(${tag})`) ?? []),
    ];
}
