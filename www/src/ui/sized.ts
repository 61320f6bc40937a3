// The base of views that draw only what fits, and so need to know their own size.

import { render, type TemplateResult } from 'lit-html';

export abstract class Sized extends HTMLElement {
  protected width = 0;
  protected height = 0;
  /** A picture scales with the font, which is how the presenter view enlarges it. */
  protected zoom = 1;
  private readonly observer = new ResizeObserver(() => {
    this.measure();
    this.draw();
  });

  connectedCallback(): void {
    this.measure();
    this.observer.observe(this);
    this.draw();
  }

  disconnectedCallback(): void {
    this.observer.disconnect();
  }

  protected measure(): void {
    [this.width, this.height] = [this.clientWidth, this.clientHeight];
    this.zoom = Number.parseFloat(getComputedStyle(this).fontSize) / 16;
  }

  protected draw(): void {
    const content = this.isConnected && this.width > 0 && this.content();
    if (content) render(content, this);
  }

  protected abstract content(): TemplateResult | undefined;
}
