interface Window {
  /** Set by `watchFirstPicture`: milliseconds from the start of the navigation. */
  firstPicture: Promise<number>;
  /** Installed by `installProbes` before the page's own scripts run. */
  probes: {
    coreBytes(): number;
    takeLongestFreeze(): number;
    isSettled(): boolean;
  };
}
