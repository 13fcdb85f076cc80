// The longest that browsers allow.
const SECONDS = 400 * 24 * 3600;

/** One cookie, which outlives the browser. */
export class Cookie {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  read() {
    const found = document.cookie.split("; ").find((pair) => pair.startsWith(`${this.name}=`));
    return found?.slice(this.name.length + 1) ?? "";
  }

  /** @param {string} text */
  write(text) {
    document.cookie = `${this.name}=${text}; max-age=${SECONDS}; path=/; samesite=lax`;
  }
}
