/** What the module exports; see the C files here. Text and pixels go by address. */
interface Exports {
    memory: WebAssembly.Memory;
    allocate(bytes: number): number;
    open(levels: number, size: number, saves: boolean, title: boolean): number;
    resize(width: number, height: number): number;
    advance(microseconds: number): number;
    draw(): number;
    measure(drawMicroseconds: number, frameMicroseconds: number): void;

    takeSilence(): number;
    takeSounds(): number;
    begunSound(index: number): number;
    listen(): number;
    ambientSound(index: number): number;
    levelSound(index: number): number;
    track(): number;
    musicVolume(): number;
    musicPaused(): number;
    heardSound(heard: number): number;
    heardVolume(heard: number): number;
    heardPan(heard: number): number;
    soundFile(sound: number): number;
    soundFileSize(sound: number): number;
    soundSamples(sound: number): number;
    soundLength(sound: number): number;
    soundRate(sound: number): number;
    trackFile(track: number): number;
    trackFileSize(track: number): number;
    trackLength(track: number): number;
    trackRate(track: number): number;

    key(key: number, down: boolean): void;
    control(control: number, down: boolean): void;
    mouse(x: number, y: number): void;
    point(x: number, y: number, event: number): void;
    sticks(forward: number, right: number, turn: number, look: number): void;
    touch(finger: number, barX: number, barWidth: number, barHeight: number,
        clearX: number, clearWidth: number, clearHeight: number): void;
    pause(): void;
    resume(): void;
    isPaused(): number;
    noteFullscreen(fullscreen: boolean): void;
    wantsSteering(): number;
    offers(control: number): number;
    weaponCount(): number;
    isReading(): number;
    wantsMouse(): number;

    saveRoom(size: number): number;
    slotName(slot: number): number;
    gameName(): number;
    gameIdentity(levelCount: number): number;
    noteSlot(slot: number, size: number, zone: number): void;
    saveTime(size: number): number;
    takeSave(): number;
    takeLoad(): number;
    save(time: number): number;
    saveSize(): number;
    noteSaved(slot: number, written: boolean): void;
    couldLoad(size: number): number;
    load(size: number): void;
    noteScores(size: number): number;
    takeScore(): number;
    storeScores(): number;

    lessonState(): number;
    lessonRoom(): number;
    openLesson(): void;
    lessonText(): number;
    lessonButton(command: number): number;
    lessonLeastText(): number;
    type(character: number): number;
    mapWidth(): number;
    mapHeight(): number;

    wordName(word: number): number;
    word(word: number): number;
    keyName(key: number): number;
    settingName(setting: number): number;
    controlName(control: number): number;
    setting(setting: number): number;
    boundKey(control: number, place: number): number;
    preset(setting: number, value: number): void;
    unbindAll(control: number): void;
    bind(control: number, key: number): void;
}

/** TypeScript 4 does not know it. */
declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
    constructor(format: "deflate");
}
