// The level's tiles and things, to paint with and to place.
import {baseOf} from "../../model/cells.js";
import {entryOf, keyOf, tilesOf} from "../../model/keys.js";
import {stemOf} from "../../model/paths.js";
import {chooseKind, chooseTile} from "../commands.js";
import {showThingLibrary, showTileLibrary} from "../dialogs/library.js";
import {icon} from "../icons.js";
import {button, el} from "../widgets.js";

/**
 * @typedef {import("../studio.js").Studio} Studio
 * @typedef {import("../../core/core.js").Level} Level
 * @typedef {import("../../core/core.js").Tile} Tile
 */

const KINDS = {floor: "Floor", wall: "Wall", door: "Door", pushwall: "Secret", thin: "Panel"};

/** @param {Tile} tile */
function roleOf({kind, exits, eventful, thing}) {
    if (exits) return "Exit";
    if (eventful && kind !== "door") return kind === "floor" ? "Trigger" : "Lever";
    return thing < 0 ? KINDS[kind] : "Thing";
}

/**
 * @param {{core: Studio["core"], level: Level}} owner
 * @param {string} symbol
 */
export function describeTile({core, level}, symbol) {
    const tile = tilesOf(level).get(symbol);
    if (!tile) return "The start";
    const entry = entryOf(core, level, "tiles", symbol);
    const art = ["door", "pushwall", "wall", "floor"]
        .map((key) => keyOf(core, entry, key))
        .map((node) => node?.text ?? keyOf(core, node, "image")?.text)
        .find(Boolean);
    return [`${roleOf(tile)} ${symbol}`, art && stemOf(art), level.tags[tile.tag - 1]]
        .filter(Boolean)
        .join(" · ");
}

/**
 * @param {Studio} studio
 * @param {Level} level
 * @param {Tile | import("../../core/core.js").Kind} what
 */
export function swatch({looks}, level, what) {
    const isKind = "sprite" in what;
    const src = looks.addressOf(
        level,
        isKind ? what.sprite : what.kind === "floor" ? what.floor : what.wall,
    );
    return src
        ? el(isKind ? "img.swatch.sprite" : "img.swatch", {src, alt: "", draggable: false})
        : el("span.swatch", null, icon(isKind && what.glows ? "light" : "thing"));
}

/** @param {{studio: Studio}} props */
export function Palette({studio}) {
    const {core, level, brush, tool} = studio;
    if (!level) return el("div.palette");
    const paints = ["brush", "line", "fill"].includes(tool)
        ? [brush.symbol]
        : tool === "room"
          ? [brush.wall, brush.floor]
          : tool === "erase"
            ? [brush.floor]
            : [];
    // The height and light tools make many tiles, which would crowd out the rest.
    const tiles = [...tilesOf(level)].filter(
        ([symbol]) => baseOf({core, level}, symbol) === symbol || paints.includes(symbol),
    );
    /** @type {(title: string, add: () => void, items: import("preact").ComponentChildren) => unknown} */
    const shelf = (title, add, items) =>
        el(
            "section",
            {"aria-label": `${title}s`},
            el(
                "header",
                null,
                el("h2", null, `${title}s`),
                button(`Add a ${title.toLowerCase()}`, add, {icon: "add", class: "quiet"}),
            ),
            el("div.swatches", null, items),
        );
    return el(
        "div.palette",
        null,
        /** @type {any} */ ([
            shelf(
                "Tile",
                () => showTileLibrary(studio),
                tiles.map(([symbol, tile]) => {
                    const label = describeTile({core, level}, symbol);
                    return el(
                        "button",
                        {
                            type: "button",
                            title: label,
                            "aria-label": label,
                            key: symbol,
                            "aria-pressed": paints.includes(symbol),
                            onClick: () => chooseTile(studio, symbol),
                        },
                        swatch(studio, level, tile),
                        el("kbd", null, symbol),
                        el("span", null, roleOf(tile)),
                    );
                }),
            ),
            shelf(
                "Thing",
                () => showThingLibrary(studio),
                level.kinds
                    .filter(({name}) => name)
                    .map((kind) =>
                        el(
                            "button",
                            {
                                type: "button",
                                title: kind.name,
                                key: kind.name,
                                "aria-pressed": tool === "thing" && kind.name === brush.kind,
                                onClick: () => chooseKind(studio, kind.name),
                            },
                            swatch(studio, level, kind),
                            el("span", null, kind.name),
                        ),
                    ),
            ),
        ]),
    );
}
