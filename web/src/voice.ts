// Says each sentence once: by one of the browser's voices, or else to a screen reader.

import { isInOurLanguage } from "./language";
import type { Standing } from "./protocol";

/** Words a minute at which a voice is taken to speak by itself. */
export const USUAL_RATE = 175;

/** Some voices never tell that they have finished. None is as slow as this, in milliseconds a character. */
const SLOWEST = 200;

/** What a sentence that no voice of ours says is given to be read, in milliseconds a character. */
const READING = 40;

/** How long a browser may take to list its voices, in milliseconds. */
const TIME_TO_LIST = 1500;

/** Why nothing is heard though the voice is on. */
export type Silence = "none" | "online" | "blocked";

const synthesis = (globalThis as { speechSynthesis?: SpeechSynthesis }).speechSynthesis;

/** Those of the page's language, the ones on this device first. */
export function voices(): SpeechSynthesisVoice[] {
  const rank = (voice: SpeechSynthesisVoice): number =>
    4 * Number(voice.localService) + 2 * Number(voice.default) + Number(voice.lang === navigator.language);
  // That of Hong Kong is Cantonese.
  const fitting = synthesis?.getVoices().filter(({ lang }) => isInOurLanguage(lang) && !/^zh.HK/i.test(lang)) ?? [];
  return fitting.sort((a, b) => rank(b) - rank(a));
}

/** A Japanese or Chinese sign takes as long as three letters. */
const length = (text: string): number => text.replace(/[\u3040-\u9fff]/g, "...").length;

export class Voice {
  settings: Pick<Standing, "speaks" | "voice" | "rate"> = { speaks: false, voice: "", rate: null };
  private readonly unfinished = new Set<SpeechSynthesisUtterance>();
  private deadline = 0;
  private readUntil = 0;
  private hushes = 0;
  private isUnlocked = false;

  constructor(
    private readonly liveRegion: HTMLElement,
    private readonly onSilence: (why: Silence) => void,
  ) {
    // Asking is what makes a browser load them.
    voices();
  }

  /** An online voice sends its text to its maker, so it is used only when chosen. */
  private chosen(): SpeechSynthesisVoice | undefined {
    const all = voices();
    return all.find((voice) => voice.name === this.settings.voice) ?? all.find((voice) => voice.localService);
  }

  get isSpeaking(): boolean {
    return performance.now() < (this.unfinished.size > 0 ? this.deadline : this.readUntil);
  }

  say(text: string): void {
    if (text === "") return;
    const voice = this.settings.speaks ? this.chosen() : undefined;
    if (!voice) {
      this.announce(text);
      if (this.settings.speaks) this.explainSilence();
      return;
    }
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.voice = voice;
    utterance.lang = voice.lang;
    utterance.rate = Math.min(3, Math.max(0.4, (this.settings.rate ?? USUAL_RATE) / USUAL_RATE));
    utterance.onend = (): boolean => this.unfinished.delete(utterance);
    utterance.onerror = ({ error }): void => {
      // What was hushed has left the set already.
      if (!this.unfinished.delete(utterance)) return;
      this.announce(text);
      if (error !== "interrupted" && error !== "canceled") this.onSilence(error === "not-allowed" ? "blocked" : "none");
    };
    this.deadline = Math.max(this.unfinished.size > 0 ? this.deadline : 0, performance.now()) + SLOWEST * length(text);
    this.unfinished.add(utterance);
    synthesis?.speak(utterance);
  }

  private explainSilence(): void {
    setTimeout(() => {
      if (this.settings.speaks && !this.chosen()) this.onSilence(voices().length > 0 ? "online" : "none");
    }, TIME_TO_LIST - performance.now());
  }

  /** A new paragraph is announced even if its words are those of the last. */
  private announce(text: string): void {
    // All that lies behind a dialog is hidden from a screen reader.
    const [dialog, hushes] = [document.querySelector("dialog[open]"), this.hushes];
    if (dialog) {
      dialog.addEventListener("close", () => hushes === this.hushes && this.announce(text), { once: true });
      return;
    }
    this.readUntil = Math.max(this.readUntil, performance.now()) + READING * length(text);
    const paragraph = document.createElement("p");
    paragraph.textContent = text;
    this.liveRegion.append(paragraph);
    if (this.liveRegion.children.length > 8) this.liveRegion.firstChild?.remove();
  }

  hush(): void {
    this.liveRegion.replaceChildren();
    [this.readUntil, this.hushes] = [0, this.hushes + 1];
    if (this.unfinished.size === 0) return;
    this.unfinished.clear();
    synthesis?.cancel();
  }

  /** To be called from a tap. An iPhone speaks only once something has been said in one. */
  unlock(): void {
    if (this.isUnlocked) return;
    this.isUnlocked = true;
    synthesis?.speak(new SpeechSynthesisUtterance(""));
  }
}
