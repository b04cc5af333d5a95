// Carries frames and input to the core, and its answers to the screen and the speaker.

import { Camera, type CameraState, isTrouble } from "./camera";
import { chime, unlockChimes } from "./chime";
import { epoch, keepRunning, now } from "./clock";
import { Core, type CoreFailure } from "./core";
import { download, readFiles } from "./files";
import { listenForHolds } from "./holding";
import { listen } from "./inputs";
import { language, LANGUAGE_FILE, reopen, wantedLanguage } from "./language";
import { followLinks, linkWith } from "./link";
import type { Deed, Input, Output, Screen, Standing } from "./protocol";
import { Storage } from "./storage";
import { offer } from "./view/actions";
import { lessonChoices } from "./view/learn";
import type { Controls, Sheet } from "./view/controls";
import { Dialog } from "./view/dialog";
import { byId, make } from "./view/dom";
import { menu } from "./view/menu";
import { Notices } from "./view/notices";
import { View } from "./view/view";
import { TROUBLES, Viewfinder } from "./view/viewfinder";
import { type Silence, Voice } from "./voice";
import { forgetLostLock, stayAwake } from "./wakefulness";
import { words } from "./words";

/** How often the core hears that time has passed, in milliseconds. */
const TICK = 100;
const TICK_OF_A_TIMER = 33;

/** Inputs that leave the screen as it is. */
const ASIDES: Input["do"][] = ["set", "save", "share", "forget-colours"];

const SILENCES: Record<Silence, string> = { none: "web-no-voice", online: "web-only-online", blocked: "web-voice-blocked" };

export class App {
  private readonly pictures = byId("pictures", HTMLInputElement);
  private readonly ownFiles = byId("own-files", HTMLInputElement);
  private readonly controls: Controls = {
    send: (input) => void this.send(input),
    choosePictures: this.pictures.click.bind(this.pictures),
    chooseFile: this.ownFiles.click.bind(this.ownFiles),
    open: this.open.bind(this),
    chooseLanguage: (code) => void this.chooseLanguage(code),
  };
  private readonly core: Core;
  private readonly storage = new Storage(this.restore.bind(this));
  private readonly voice = new Voice(byId("announcements", HTMLElement), this.explainSilence.bind(this));
  private readonly camera: Camera = new Camera(
    byId("camera", HTMLVideoElement),
    (picture) => this.core.request({ kind: "frame", now: now(), facesAway: this.camera.facesAway, picture }),
    this.noteCamera.bind(this),
  );
  private readonly view = new View(this.controls);
  private readonly viewfinder = new Viewfinder(this.camera, this.controls);
  private readonly dialog = new Dialog(this.controls);
  private readonly notices = new Notices();

  private screen: Screen = { kind: "home", unfinished: [] };
  private standing: Standing | undefined;
  private wantsFrames = false;
  private cameraState: CameraState = "off";
  private reading = new AbortController();
  /** There is one player, so one reading waits for the last to end. */
  private lastReading = Promise.resolve();
  private isWorking = false;
  private isSolving = false;
  private warnings = 0;
  /** What is told only once. */
  private readonly told = new Set<string>();

  constructor(catalogue: string) {
    this.core = new Core(catalogue, this.receive.bind(this), this.recover.bind(this));
  }

  start(): void {
    this.core.start();
    this.restore();
    this.draw();
    const takesKeys = (): boolean => this.screen.kind === "scene" && !this.dialog.isOpen;
    listen([this.pictures, this.ownFiles], { send: this.controls.send, read: this.read.bind(this), takesKeys });
    listenForHolds(this.controls.send, () => this.isTiming && takesKeys());
    followLinks((input) => this.send(input).then(() => this.standing !== undefined));
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.voice.hush();
      else void this.core.send({ do: "date", epoch: epoch() });
      this.switchDevices();
    });
    for (const gesture of ["click", "keydown"]) {
      addEventListener(gesture, () => {
        this.voice.unlock();
        unlockChimes();
        forgetLostLock();
        this.switchDevices();
      }, { capture: true });
    }
    void this.keepTime();
  }

  private get isTiming(): boolean {
    return this.screen.kind === "scene" && this.screen.body.kind === "stopwatch";
  }

  private restore(): void {
    void this.core.send({ do: "restore", files: Object.fromEntries(this.storage.files), epoch: epoch() });
  }

  private async keepTime(): Promise<never> {
    for (;;) {
      await new Promise((done) => setTimeout(done, this.isTiming ? TICK_OF_A_TIMER : TICK));
      // Nothing goes on by itself while the person is choosing something, or going through the faces.
      const isHeldUp = this.voice.isSpeaking || this.dialog.isOpen || document.activeElement?.matches("select, .face") === true;
      if (this.screen.kind === "scene" && !document.hidden) await this.core.send({ do: "tick", speaking: isHeldUp });
    }
  }

  /** For what the person has done. */
  private async send(input: Input): Promise<void> {
    if (this.isSolving && (input.do === "key" || input.do === "sticker")) return;
    if (!ASIDES.includes(input.do)) {
      this.reading.abort();
      this.notices.clear();
    }
    if (input.do === "key" && input.key === "r") this.view.body.replay();
    const [isForm, warnings] = [this.dialog.hasForm, this.warnings];
    await this.core.send(input);
    if (isForm && warnings === this.warnings) this.dialog.close();
  }

  private read(files: File[]): void {
    if (files.length === 0) return;
    this.reading.abort();
    this.reading = new AbortController();
    this.notices.clear();
    this.dialog.close();
    const onProgress = (share: number): void => {
      byId("read-so-far", HTMLProgressElement).value = Number.isFinite(share) ? share : 0;
    };
    const [player, { signal }] = [byId("player", HTMLVideoElement), this.reading];
    const reader = { core: this.core, player, onProgress, warn: this.warn.bind(this), signal };
    this.lastReading = this.lastReading.then(() => readFiles(files, reader)).catch(reportError);
  }

  private open(dialog: Sheet): void {
    const { screen, standing, wantsFrames: isWatching } = this;
    if (dialog === "paste") this.dialog.showPaste();
    else if (dialog === "calibrate") this.dialog.showCalibrate();
    else if (standing && dialog === "learn") this.dialog.show(words("web-learn"), lessonChoices(standing, this.controls));
    else if (standing) this.dialog.show(words("web-menu"), menu({ screen, standing, cameras: this.camera.listed, isWatching }, this.controls));
    // The core is still loading.
    else void this.core.send({ do: "tick", speaking: false }).then(() => this.standing && this.open(dialog));
  }

  private async chooseLanguage(code: string): Promise<void> {
    await this.core.send({ do: "set", change: { language: code } });
    reopen(this.storage.keep(LANGUAGE_FILE, code) ? undefined : code);
  }

  /** The settings have the last word, as when a file of them has been opened. */
  private followLanguage(code: string | null): void {
    const isCopied = code === (this.storage.files.get(LANGUAGE_FILE) ?? null);
    if (!isCopied && this.storage.keep(LANGUAGE_FILE, code) && wantedLanguage() !== language) reopen();
  }

  private receive({ screen, marks, deeds, wantsFrames, hasWork, isSolving }: Output): void {
    this.isSolving = isSolving;
    const reports = deeds.filter((deed) => deed.do === "report");
    for (const deed of deeds.filter((it) => it.do !== "report")) this.carryOut(deed);
    this.wantsFrames = wantsFrames;
    if (screen) {
      this.screen = screen;
      this.draw();
    }
    this.switchDevices();
    this.viewfinder.showMarks(this.screen, marks);
    // Last, so that whoever listens finds the screen as the event has it.
    for (const deed of reports) this.carryOut(deed);
    if (hasWork && !this.isWorking) void this.work();
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    await this.core.send({ do: "work" });
    this.isWorking = false;
    // Its answer shows whether there is more.
    await this.core.send({ do: "tick", speaking: true });
  }

  private carryOut(deed: Deed): void {
    switch (deed.do) {
      case "hush":
        this.voice.hush();
        break;
      case "say":
        this.voice.say(deed.with);
        break;
      case "chime":
        chime(deed.with);
        break;
      case "tell":
        this.tell(deed.with);
        break;
      case "warn":
        this.warn(deed.with);
        break;
      case "report":
        dispatchEvent(new CustomEvent("cubesight", { detail: deed.with }));
        break;
      case "store":
        if (!this.storage.keep(deed.with.name, deed.with.text) && this.isNews("storage")) this.warn(words("web-storage-failed"));
        break;
      case "download":
        download(deed.with.name, deed.with.text);
        break;
      case "share":
        void this.share(linkWith(deed.with));
        break;
      case "standing":
        this.standing = this.voice.settings = deed.with;
        this.followLanguage(deed.with.language);
        if (!deed.with.speaks) this.voice.hush();
        this.camera.choose(deed.with.camera);
        document.getElementById("drill")?.toggleAttribute("hidden", !deed.with.hasDrill);
        this.draw();
    }
  }

  private draw(): void {
    this.view.show(this.screen, this.standing, isTrouble(this.camera.state));
    this.viewfinder.show(this.screen);
  }

  private switchDevices(): void {
    this.camera.want(this.wantsFrames && !document.hidden);
    keepRunning(this.isTiming);
    stayAwake((this.screen.kind === "scene" || this.screen.kind === "reading") && !document.hidden);
  }

  private noteCamera(): void {
    const { state } = this.camera;
    if (isTrouble(state) && state !== this.cameraState) {
      this.voice.hush();
      this.voice.say(words(TROUBLES[state]));
    }
    this.cameraState = state;
    this.draw();
  }

  private isNews(subject: string): boolean {
    return this.told.size < this.told.add(subject).size;
  }

  private tell(text: string, ...extras: HTMLElement[]): void {
    this.notices.add("tell", text, ...extras);
    this.voice.say(text);
  }

  private warn(text: string, ...extras: HTMLElement[]): void {
    this.warnings += 1;
    if (this.dialog.hasForm) {
      this.dialog.refuse(text);
      return;
    }
    this.notices.add("warn", text, ...extras);
    this.voice.say(text);
  }

  private explainSilence(why: Silence): void {
    if (this.screen.kind !== "scene" || !this.isNews(why)) return;
    const hear = why === "blocked" ? [offer(this.controls, "near", words("web-hear"), { do: "key", key: "" })] : [];
    this.notices.add("tell", words(SILENCES[why]), ...hear);
  }

  private async share(link: string): Promise<void> {
    const isCopied = await Promise.resolve().then(() => navigator.clipboard.writeText(link)).then(() => true, () => false);
    const field = make("input", { type: "text", readonly: true, value: link, "aria-label": words("web-link") });
    this.notices.clear();
    this.tell(words(isCopied ? "web-link-copied" : "web-link-to-copy"), field);
  }

  private recover(failure: CoreFailure): void {
    const reload = offer(this.controls, "near", words("web-try-again"), () => location.reload());
    if (failure === "incomplete") {
      this.warn(words("web-unloaded"), reload);
      return;
    }
    this.reading.abort();
    this.dialog.close();
    this.wantsFrames = this.isSolving = false;
    this.screen = { kind: "home", unfinished: [] };
    this.draw();
    this.switchDevices();
    if (failure === "crash") {
      this.core.start();
      this.restore();
      this.warn(words("web-crashed"));
      return;
    }
    // Without the core, no button would do anything.
    document.body.dataset.screen = "unfit";
    if (failure === "unfit") this.warn(words("web-old-browser"));
    else this.warn(words("web-unloaded"), reload);
  }
}
