interface Window {
  /** Installed by `installProbes` before the page's own scripts run. */
  probes: {
    coreBytes(): number;
    takeLongestFreeze(): number;
    isSettled(): boolean;
  };
}
