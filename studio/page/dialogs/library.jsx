// Adding a tile, a thing or a weapon from the built-in set.
import {keyOf, namesOf, valueOf} from "../../model/keys.js";
import {mapOf} from "../../model/yaml_text.js";
import {chooseKind, chooseTile} from "../commands.js";
import {swatch} from "../panes/palette.jsx";
import {Dialog, button} from "../widgets.jsx";
import {askName} from "./naming.jsx";

/**
 * @typedef {import("../studio.js").Studio} Studio
 * @typedef {import("preact").ComponentChildren} Children
 */

/**
 * @param {Studio} studio
 * @param {[string, Children][]} entries Names and their pictures.
 * @param {(name: string) => void} add
 */
function shelf(studio, entries, add) {
    return (
        <div class="swatches large">
            {entries.map(([name, picture]) => (
                <button type="button" onClick={() => [studio.closeDialog(), add(name)]}>
                    {picture}
                    <span>{name}</span>
                </button>
            ))}
        </div>
    );
}

/** @param {Studio} studio */
export function showTileLibrary(studio) {
    const {library} = studio;
    const {level} = library;
    const offered = library.offeredTiles;
    studio.show(() => (
        <Dialog studio={studio} title="Add a tile" wide>
            <p>Start from one of these. Its pictures and all else can be changed afterwards.</p>
            {shelf(
                studio,
                offered.map(([name, tile]) => [name, swatch(studio, level, level.tiles[tile])]),
                (name) => {
                    const [symbol, partner] =
                        studio.edit((draft) => library.addTile(draft, name)) ?? [];
                    if (symbol) chooseTile(studio, symbol);
                    if (partner)
                        studio.notify(
                            `Tile ${symbol} acts on tile ${partner}, which came with it. Paint both.`,
                        );
                },
            )}
        </Dialog>
    ));
}

/** @param {Studio} studio */
export function showThingLibrary(studio) {
    const {core, library} = studio;
    const {level} = library;
    const missiles = level.kinds.flatMap(
        ({name}) =>
            keyOf(
                core,
                keyOf(core, keyOf(core, library.entry("things", name), "enemy"), "attack"),
                "missile",
            )?.text,
    );
    /** @param {import("../../core/core.js").Kind} kind */
    const groupOf = ({name, acts}) =>
        acts
            ? "Enemies"
            : missiles.includes(name)
              ? ""
              : keyOf(core, library.entry("things", name), "pickup")
                ? "Pick-ups"
                : "People, scenery and lights";
    /** @param {string} name */
    function add(name) {
        const own = studio.edit((draft) => library.add(draft, "things", name));
        if (own) chooseKind(studio, own);
        if (
            own &&
            groupOf(level.kinds.find((kind) => kind.name === name) ?? level.kinds[0]) ===
                "Enemies" &&
            studio.level &&
            !namesOf(core, studio.level, "weapons").length
        ) {
            studio.notify("The player has no weapon yet. Add one under Game, in Weapons.");
        }
    }
    const addOwn = () => {
        studio.closeDialog();
        askName(studio, "Add a thing", studio.level?.kinds.map(({name}) => name) ?? [], (name) => {
            studio.edit((draft) =>
                draft.set(
                    ["things", name],
                    mapOf({sprite: "#c080e0", width: "0.5", height: "0.5"}),
                ),
            );
            chooseKind(studio, name);
        });
    };
    studio.show(() => (
        <Dialog
            studio={studio}
            title="Add a thing"
            wide
            buttons={button("One of my own…", addOwn, {icon: "add"})}
        >
            {["Enemies", "Pick-ups", "People, scenery and lights"].map((group) => [
                <h3>{group}</h3>,
                shelf(
                    studio,
                    level.kinds
                        .filter((kind) => groupOf(kind) === group)
                        .map((kind) => [kind.name, swatch(studio, level, kind)]),
                    add,
                ),
            ])}
        </Dialog>
    ));
}

/** @param {Studio} studio */
export function showWeaponLibrary(studio) {
    const {core, library, looks} = studio;
    /** @param {string} name */
    const pictureOf = (name) => {
        const sprite = keyOf(core, library.entry("weapons", name), "sprite");
        return (
            <img
                class="swatch sprite"
                alt=""
                src={sprite && looks.addressOfFile(new Map(), `${valueOf(sprite)}`)}
            />
        );
    };
    studio.show(() => (
        <Dialog studio={studio} title="Add a weapon">
            <p>The player starts with it. Its pictures and all else can be changed afterwards.</p>
            {shelf(
                studio,
                namesOf(core, library.level, "weapons").map((name) => [name, pictureOf(name)]),
                (name) =>
                    studio.edit((draft) =>
                        draft.set(
                            ["weapons", library.add(draft, "weapons", name), "owned"],
                            "true",
                        ),
                    ),
            )}
        </Dialog>
    ));
}
