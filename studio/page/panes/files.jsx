// The project's files.
import {FONT, PICTURE, SOUND, TEXT, baseName} from "../../model/paths.js";
import {withFile} from "../../model/project.js";
import {showNewText} from "../dialogs/naming.jsx";
import {showNewPicture, showPaint} from "../dialogs/paint.jsx";
import {icon} from "../icons.jsx";
import {addFiles} from "../opening.js";
import {download} from "../saving.js";
import {button, fileButton, iconButton} from "../widgets.jsx";

/** @typedef {import("../studio.js").Studio} Studio */

export const ART_ENDINGS = "image/*,.wav,.ogg,.oga,.opus,.flac,.mp3,.imf,.wlf,.ttf,.otf,.ttc";

/**
 * @param {Studio} studio
 * @param {string} path
 */
export function listen(studio, path) {
    const bytes = studio.attempt(() => studio.core.bytesOf(studio.project.files, path));
    if (!bytes) return;
    studio.sounds
        .toggle(bytes)
        .catch(() => studio.notify(`This browser cannot play ${path}.`, true));
}

/**
 * @param {Studio} studio
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function row(studio, path, bytes) {
    const {project, looks} = studio;
    const open = PICTURE.test(path)
        ? () => showPaint(studio, path)
        : SOUND.test(path)
          ? () => listen(studio, path)
          : TEXT.test(path) &&
            (() => studio.update({pane: "Text", text: {file: path, line: 0, column: 0}}));
    const help = PICTURE.test(path)
        ? "Click to paint on it. To use it, click a picture in a form."
        : SOUND.test(path)
          ? "Click to hear it, and again to stop. To use it, choose it in a form."
          : FONT.test(path)
            ? "To use it, set the game's font."
            : "Click to edit it as text.";
    return (
        <li key={path} data-help={help}>
            <button
                class="quiet"
                type="button"
                onClick={open || undefined}
                disabled={!open}
                title={path}
            >
                {PICTURE.test(path) ? (
                    <img
                        class="swatch sprite"
                        alt=""
                        loading="lazy"
                        src={looks.addressOfFile(project.files, path)}
                    />
                ) : (
                    <span class="swatch">{icon(SOUND.test(path) ? "sound" : "file")}</span>
                )}
                <span>{path}</span>
                <small>{`${Math.ceil(bytes.length / 1024)} KB`}</small>
            </button>
            {iconButton("save", `Download ${path}`, () => download(baseName(path), bytes))}
            {iconButton(
                "trash",
                `Delete ${path}`,
                () => studio.replace(withFile(project, path, null)),
                {disabled: path === project.first},
            )}
        </li>
    );
}

/** @param {{studio: Studio}} props */
export function Files({studio}) {
    /** @type {(path: string) => string} Levels come first. */
    const order = (path) => `${Number(!TEXT.test(path))}${path}`;
    const files = [...studio.project.files].sort(([one], [other]) =>
        order(one) < order(other) ? -1 : 1,
    );
    return [
        <div class="buttons">
            {fileButton("Add files…", ART_ENDINGS, (added) => addFiles(studio, added))}
            {button("New picture…", () => showNewPicture(studio))}
            {button("New YAML file…", () => showNewText(studio))}
        </div>,
        <p class="empty">Or drop pictures, sounds and fonts anywhere on the page.</p>,
        <ul class="files">{files.map(([path, bytes]) => row(studio, path, bytes))}</ul>,
    ];
}
