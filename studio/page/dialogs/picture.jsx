// Choosing a picture, and cutting a sheet into frames and views.
import {useEffect, useMemo, useRef, useState} from "preact/hooks";
import {Refusal} from "../../core/core.js";
import {PICTURE, isBuiltIn, stemOf} from "../../model/paths.js";
import {problemOf} from "../../model/problems.js";
import {withValue} from "../../model/yaml_text.js";
import {helpOf, labelOf} from "../forms/form.jsx";
import {addFiles} from "../opening.js";
import {Dialog, button, fileButton, tabs, targetOf} from "../widgets.jsx";
import {showNewPicture, showPaint} from "./paint.jsx";

/**
 * @typedef {import("../studio.js").Studio} Studio
 * @typedef {import("../../model/yaml_text.js").Value} Value
 * @typedef {Map<string, Value>} Sheet With at least an "image".
 * @typedef {{studio: Studio, name: string, value: Value | undefined,
 *     take: (value: Value) => boolean}} Asked
 */

/** In seconds, for a frame that has no time of its own, and for each view. */
const FRAME_TIME = 0.25;
const VIEW_TIME = 0.7;

/** @type {(value: Value | undefined) => Sheet} */
const sheetOf = (value) => (value instanceof Map ? value : new Map([["image", value ?? ""]]));

/** @param {Sheet} sheet */
function layoutOf(sheet) {
    const [frames, views, columns] = ["frames", "views", "columns"].map((key) =>
        Math.min(Math.max(Number(sheet.get(key)) || 0, 0), 4096),
    );
    return {frames, views, columns};
}

/**
 * @param {Studio} studio
 * @param {string} name Of the key that wants one.
 * @returns {[string, string][]} Paths and thumbnails. Those that suit it come first.
 */
function builtInPictures({core, looks, library}, name) {
    const wantsHoles = /sprite|picture|icon|crosshair/.test(name);
    return core.builtIn
        .filter((path) => PICTURE.test(path) && !path.startsWith("builtin:starter"))
        .map((path) => ({path, ...looks.ofBuiltIn(path, layoutOf(sheetOf(library.sheet(path))))}))
        .sort(
            (one, other) =>
                Number(other.hasHoles === wantsHoles) - Number(one.hasHoles === wantsHoles),
        )
        .map(({path, address}) => [path, address]);
}

/**
 * @param {Studio} studio
 * @param {Sheet} sheet
 * @returns {import("../../core/core.js").Picture | string} Or why it cannot be cut so.
 */
function cut({core, project}, sheet) {
    try {
        core.bytesOf(project.files, `${sheet.get("image")}`);
        return core.cut(project.files, `${sheet.get("image")}`, layoutOf(sheet));
    } catch (error) {
        if (error instanceof Refusal) return problemOf(error.message, true).cause;
        throw error;
    }
}

/** @param {{picture: import("../../core/core.js").Picture, seconds: number}} props */
function Moving({picture, seconds}) {
    const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
    const {width, height, frames, views, pixels} = picture;
    useEffect(() => {
        const size = 4 * width * height;
        const paint = () => {
            const time = performance.now() / 1000;
            const index =
                (Math.floor(time / seconds) % frames) * views +
                (Math.floor(time / VIEW_TIME) % views);
            canvas.current
                ?.getContext("2d")
                ?.putImageData(
                    new ImageData(pixels.slice(index * size, (index + 1) * size), width),
                    0,
                    0,
                );
        };
        paint();
        const timer = setInterval(paint, 30);
        return () => clearInterval(timer);
    }, [picture, seconds]);
    return (
        <canvas
            class="moving"
            ref={canvas}
            width={width}
            height={height}
            role="img"
            aria-label="Preview"
        />
    );
}

/** @param {{studio: Studio, sheet: Sheet, change: (sheet: Sheet) => void}} props */
function Cutter({studio, sheet, change}) {
    const path = `${sheet.get("image")}`;
    const picture = useMemo(() => cut(studio, sheet), [sheet, studio.project.files]);
    const fields = studio.core.schema.sheet
        .filter(({name}) => name !== "image")
        .map((spec) => (
            <label title={helpOf(spec)}>
                {labelOf(spec.name)}
                <input
                    type="number"
                    min={spec.low}
                    max={spec.high}
                    step={spec.type === "whole" ? 1 : 0.01}
                    value={`${sheet.get(spec.name) ?? ""}`}
                    placeholder={/^\d/.test(spec.usual) ? spec.usual : ""}
                    onInput={(event) =>
                        change(
                            sheetOf(
                                withValue(sheet, [spec.name], targetOf(event).value || undefined),
                            ),
                        )
                    }
                />
            </label>
        ));
    return [
        typeof picture === "string" ? (
            <p class="moving alarm" role="alert">
                {picture}
            </p>
        ) : (
            <Moving picture={picture} seconds={Number(sheet.get("seconds")) || FRAME_TIME} />
        ),
        <small>
            {stemOf(path)}
            {typeof picture !== "string" && `, ${picture.width} × ${picture.height}`}
        </small>,
        <div class="pairs">{fields}</div>,
        <small>Frames run down a sheet, or along one row. Views run across it.</small>,
        button(
            isBuiltIn(path) ? "Paint on a copy…" : "Paint on it…",
            () => showPaint(studio, path, (image) => change(new Map([...sheet, ["image", image]]))),
            {icon: "brush"},
        ),
    ];
}

/** @param {Asked} props */
function Picker({studio, name, value, take}) {
    const {project, looks, library} = studio;
    const [sheet, setSheet] = useState(sheetOf(value));
    const image = `${sheet.get("image")}`;
    const own = [...project.files.keys()].filter((path) => PICTURE.test(path)).sort();
    const [tab, setTab] = useState(own.length && !isBuiltIn(image) ? "This game's" : "Built in");
    const [search, setSearch] = useState("");
    /** @param {string} path */
    const choose = (path) =>
        path === image || setSheet(sheetOf(isBuiltIn(path) ? library.sheet(path) : path));
    // Files that are dropped on the page are as good as chosen.
    const seen = useRef(own);
    useEffect(() => {
        const added = own.find((path) => !seen.current.includes(path));
        seen.current = own;
        if (added) choose(added);
        if (added) setTab("This game's");
    }, [project.files]);

    /** @param {Value} chosen */
    const finish = (chosen) => take(chosen) && studio.closeDialog();
    const use = () => finish(sheet.size > 1 ? sheet : image);
    const paths = (
        tab === "Built in"
            ? builtInPictures(studio, name)
            : own.map((path) => [path, looks.addressOfFile(project.files, path) ?? ""])
    ).filter(([path]) => path.toLowerCase().includes(search.trim().toLowerCase()));
    const isColour = /^#[0-9a-f]{6}$/i.test(image);
    return (
        <Dialog
            studio={studio}
            title={`Choose a picture: ${labelOf(name).toLowerCase()}`}
            wide
            buttons={[
                fileButton("Add files…", "image/*", (files) => addFiles(studio, files)),
                button("New picture…", () => showNewPicture(studio)),
                <label class="button">
                    Plain colour
                    <input
                        type="color"
                        value={isColour ? image : "#808080"}
                        onInput={(event) => choose(event.currentTarget.value)}
                    />
                </label>,
                name === "ceiling" && button("Open sky", () => finish("sky")),
                <span class="status" />,
                button("Use it", use, {class: "primary", disabled: !image}),
            ]}
        >
            <div class="picker">
                <div class="line">
                    {tabs("Pictures", ["This game's", "Built in"], tab, setTab)}
                    <input
                        type="search"
                        placeholder="Search"
                        aria-label="Search"
                        value={search}
                        data-first
                        onInput={(event) => setSearch(event.currentTarget.value)}
                    />
                </div>
                <div class="swatches large">
                    {!paths.length && <p class="empty">None. Drop a picture here, or paint one.</p>}
                    {paths.map(([path, src]) => (
                        <button
                            type="button"
                            key={path}
                            title={path}
                            aria-pressed={path === image}
                            onClick={() => choose(path)}
                            onDblClick={use}
                        >
                            <img class="swatch sprite" src={src} alt="" loading="lazy" />
                            <span>{stemOf(path)}</span>
                        </button>
                    ))}
                </div>
                <div class="cutter">
                    {PICTURE.test(image) ? (
                        <Cutter studio={studio} sheet={sheet} change={setSheet} />
                    ) : (
                        <div class="moving" style={{background: isColour ? image : undefined}} />
                    )}
                </div>
            </div>
        </Dialog>
    );
}

/**
 * @param {Studio} studio
 * @param {string} name The key's.
 * @param {Asked["value"]} value
 * @param {Asked["take"]} take
 */
export function showPicturePicker(studio, name, value, take) {
    studio.show(() => <Picker studio={studio} name={name} value={value} take={take} />);
}
